import type { Locale, Localized } from '@/domain/locale'
import type { RefusedGroup } from '@/domain/valuation/explanation'

import { es } from './es'
import { eu } from './eu'

export type OfferTexts = typeof es

export const offerTexts: Localized<OfferTexts> = { es, eu }

/** «Other reasons» makes no sense when no reason has been given. */
export function reasonText(locale: Locale, reason: RefusedGroup['reason'], all: RefusedGroup[]): string {
  const { reasons, noReason } = offerTexts[locale].breakdown
  return all.every((group) => group.reason === 'other') ? noReason : reasons[reason]
}
