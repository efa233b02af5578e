import type { PayloadRequest } from 'payload'

import type { Setting } from '@/payload-types'
import { isOnTrial } from '@/shop/trial'

/** The bonus that an offer sent now would get, or null while credit is off. */
export async function currentBonusBp(req: PayloadRequest, settings?: Setting): Promise<number | null> {
  const { creditMode, creditBonusPercent } =
    settings ?? (await req.payload.findGlobal({ slug: 'settings', req }))
  const on = creditMode === 'pruebas' ? await isOnTrial(req) : creditMode === 'si'
  return on ? creditBonusPercent * 100 : null
}
