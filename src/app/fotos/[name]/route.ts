import { servePhoto } from '@/features/photos/queries/serve-photo'

export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  return servePhoto((await params).name)
}
