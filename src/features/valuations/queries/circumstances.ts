import { isKeptFromMoney } from '@access/permissions'

import { dayOf } from '@/domain/days'
import type { Circumstances } from '@/domain/valuation/rule'
import { currentBonusBp } from '@/features/credit/queries/bonus'
import type { Actor } from '@/shop/actor'

export async function circumstancesOf({ req, now, as, link }: Actor): Promise<Circumstances> {
  const settings = await req.payload.findGlobal({ slug: 'settings', req })
  const { answerDays, collectDays, reminderDays } = settings
  return {
    side: as === 'family' ? 'family' : 'staff',
    keptFromMoney: (as === 'staff' || link !== undefined) && isKeptFromMoney(req.user),
    today: dayOf(now),
    answerDays,
    collectDays,
    reminderDays,
    bonusBp: await currentBonusBp(req, settings),
  }
}
