import { servePhoto } from '@/platform/storage/photos'

export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  return servePhoto((await params).name)
}
