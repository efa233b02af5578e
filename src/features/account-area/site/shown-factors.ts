import type { ImpactFactors } from '@/domain/impact'
import { formatNumber } from '@/domain/money'

/** As their boxes show them: the CO₂ in kilos. */
export function shownFactors(factors: ImpactFactors): Record<keyof ImpactFactors, string> {
  return {
    litresPerGarment: formatNumber(factors.litresPerGarment),
    co2GramsPerGarment: formatNumber(factors.co2GramsPerGarment / 1000),
    garmentsPerFamily: formatNumber(factors.garmentsPerFamily),
  }
}
