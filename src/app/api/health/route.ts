import { databaseAnswers } from '@/platform/database/heartbeat'

export const dynamic = 'force-dynamic'

export async function GET(): Promise<Response> {
  if (await databaseAnswers()) return Response.json({ status: 'ok' })
  return Response.json({ status: 'database_unreachable' }, { status: 503 })
}
