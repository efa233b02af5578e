import { z } from 'zod'

import { typedWhole } from './schemas'

export type ImpactFactors = Record<keyof typeof impactRules, number>

/** The first two are an adult cotton shirt's. About 300 L and 0,5 kg would be arguable for a baby garment. */
export const DEFAULT_IMPACT_FACTORS: ImpactFactors = {
  litresPerGarment: 2_700,
  co2GramsPerGarment: 6_000,
  garmentsPerFamily: 25,
}

const BAD_LITRES = 'Los litros deben ser un número entero entre 0 y 100.000'
const BAD_CO2 = 'El CO₂ debe ser un número de kilos entre 0 y 1.000, con dos decimales como mucho'
const BAD_GARMENTS = 'Las prendas por familia deben ser un número entero entre 1 y 1.000'

export const impactRules = {
  litresPerGarment: typedWhole({ min: 0, max: 100_000 }, { invalid: BAD_LITRES, tooBig: BAD_LITRES }),
  co2GramsPerGarment: z.int(BAD_CO2).min(0, BAD_CO2).max(1_000_000, BAD_CO2),
  garmentsPerFamily: typedWhole({ min: 1, max: 1_000 }, { invalid: BAD_GARMENTS, tooBig: BAD_GARMENTS }),
}

/** Round yardsticks that turn litres and kilos into something a person can picture. */
export const LITRES_PER_BATH = 150
export const CO2_GRAMS_PER_CAR_KM = 120

export interface Impact {
  earnedCents: number
  garments: number
  families: number
  litres: number
  co2Grams: number
  baths: number
  carKm: number
}

interface Counted {
  status: string
  acceptedCount: number
  payoutCents: number
  paidOn?: string | null
}

/** Only accepted valuations count, and their money only once it is paid. */
export function impactOf(valuations: readonly Counted[], factors: ImpactFactors): Impact {
  const accepted = valuations.filter(({ status }) => status === 'aceptada')
  const garments = accepted.reduce((sum, { acceptedCount }) => sum + acceptedCount, 0)
  const litres = garments * factors.litresPerGarment
  const co2Grams = garments * factors.co2GramsPerGarment
  return {
    earnedCents: accepted.reduce((sum, { paidOn, payoutCents }) => sum + (paidOn ? payoutCents : 0), 0),
    garments,
    families: Math.floor(garments / factors.garmentsPerFamily),
    litres,
    co2Grams,
    baths: Math.floor(litres / LITRES_PER_BATH),
    carKm: Math.floor(co2Grams / CO2_GRAMS_PER_CAR_KM),
  }
}
