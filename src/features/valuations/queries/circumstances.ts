import { isKeptFromMoney } from '@access/permissions'

import { dayOf } from '@/domain/days'
import type { Circumstances } from '@/domain/valuation/rule'
import type { Actor } from '@/shop/actor'

export async function circumstancesOf({ req, now, as, link }: Actor): Promise<Circumstances> {
  const { answerDays, collectDays, reminderDays } = await req.payload.findGlobal({ slug: 'settings', req })
  return {
    side: as === 'family' ? 'family' : 'staff',
    keptFromMoney: (as === 'staff' || link !== undefined) && isKeptFromMoney(req.user),
    today: dayOf(now),
    answerDays,
    collectDays,
    reminderDays,
  }
}
