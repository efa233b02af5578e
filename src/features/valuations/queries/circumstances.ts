import { dayOf } from '@/domain/days'
import type { Circumstances } from '@/domain/valuation/rule'
import type { Actor } from '@/shop/actor'

export async function circumstancesOf({ req, now, as }: Actor): Promise<Circumstances> {
  const { answerDays, collectDays, reminderDays } = await req.payload.findGlobal({ slug: 'settings', req })
  return {
    side: as === 'family' ? 'family' : 'staff',
    today: dayOf(now),
    answerDays,
    collectDays,
    reminderDays,
  }
}
