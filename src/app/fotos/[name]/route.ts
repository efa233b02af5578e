import { servePhoto } from '@/features/photos/serve-photo'

export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  return servePhoto((await params).name)
}
