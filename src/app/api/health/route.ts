import { runningShop } from '@/platform/runtime/running-shop'

export const dynamic = 'force-dynamic'

export async function GET(): Promise<Response> {
  try {
    await runningShop().db.pool.query('select 1')
    return Response.json({ status: 'ok' })
  } catch {
    return Response.json({ status: 'database_unreachable' }, { status: 503 })
  }
}
