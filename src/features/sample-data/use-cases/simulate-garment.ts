// Sample data. The brands and whoever a garment is held for are invented.
import { CONDITIONS, type Condition, type Size } from '@/domain/catalogue/product'
import { addDays, type Day, daysBetween } from '@/domain/days'
import { type Garment, type NewGarment, newGarment } from '@/domain/garment/garment'
import { type Command, decide, type Step } from '@/domain/garment/lifecycle'
import { DEFAULT_MARKDOWN, suggestedPrice } from '@/domain/garment/prices'
import { formatEuros } from '@/domain/money'

import type { SeededRandom } from './bulk/seeded-random'

/** The mean days to sell. Every family has newborn clothes to spare, and toddlers wear theirs out. */
const DAYS_BY_SIZE: Partial<Record<Size, number>> = {
  '0-3 meses': 400,
  '3-6 meses': 70,
  '6-9 meses': 45,
  '9-12 meses': 35,
  '12-18 meses': 28,
  '18-24 meses': 12,
  '24-36 meses': 9,
}
const SIZES = Object.keys(DAYS_BY_SIZE) as Size[]

/** How many times longer than that each code takes. */
const SLOWNESS: Partial<Record<string, number>> = { BB2: 0.6, PJ1: 0.3, CA1: 7, VE2: 1.5, AB3: 0.7 }

const BRANDS = ['Kukutxu', 'Nube y Miel', 'Tres Ovejas', 'Lino y Luna', 'Pequeño Faro']
const GIVEN_AWAY_AFTER_DAYS = 240
const BLANK: Garment = {
  ...newGarment({ priceCents: 1, sample: true }),
  ...{
    id: 0,
    bagNumber: null,
    bagDate: null,
    productId: null,
    productName: null,
    section: null,
    heldFor: null,
  },
}

export type Tagged = Partial<NewGarment> & { priceCents: number; onSaleOn: Day }

export function inventLook({ pick }: SeededRandom): { size: Size; condition: Condition } {
  return { size: pick(SIZES), condition: pick(CONDITIONS) }
}

/** What happens so many days after it goes on sale. */
type Turn = [age: number, command: (garment: Garment) => Command | null]

const sell: Turn[1] = () => ({ action: 'sell', input: {} })

const markDown: Turn[1] = (garment) => {
  const priceCents = suggestedPrice(garment, DEFAULT_MARKDOWN)
  return priceCents ? { action: 'markDown', input: { priceCents } } : null
}

function story({ size, code }: Garment, { between, percent, pick }: SeededRandom): Turn[] {
  const meanDays = ((size && DAYS_BY_SIZE[size]) ?? 40) * (SLOWNESS[code ?? ''] ?? 1)
  const soldAt = Math.ceil(-meanDays * Math.log(between(1, 999) / 1_000))
  // Staff get round to a markdown within a month, so some are always due.
  const cutAt = DEFAULT_MARKDOWN.markdownDays + between(0, 30)
  const cut: Turn[] = soldAt > cutAt ? [[cutAt, markDown]] : []

  if (soldAt > GIVEN_AWAY_AFTER_DAYS) {
    const reason = percent(90) ? 'donada' : pick(['estropeada', 'perdida'] as const)
    return [...cut, [GIVEN_AWAY_AFTER_DAYS, () => ({ action: 'retire', input: { reason } })]]
  }
  const sale: Turn[] = [...cut, [soldAt, sell]]
  if (!percent(1)) return sale
  return [...sale, [soldAt + 3, () => ({ action: 'return', input: null })], [soldAt + between(4, 30), sell]]
}

export interface GarmentLife {
  garment: Garment
  history: (Omit<Step, 'changes'> & { day: Day })[]
}

/** Takes a garment, tagged on the day that it went on sale, through the real lifecycle as far as yesterday. */
export function simulateGarment(
  made: Tagged & { id: number },
  throws: SeededRandom,
  today: Day,
): GarmentLife {
  const { onSaleOn, priceCents: cents } = made
  const brand = throws.percent(45) ? throws.pick(BRANDS) : null
  const garment: Garment = { ...BLANK, ...made, brand, fullPriceCents: cents, taggedOn: onSaleOn }
  const history: GarmentLife['history'] = [{ kind: 'make', day: onSaleOn, cents, detail: formatEuros(cents) }]
  const daysSince = daysBetween(onSaleOn, today)

  for (const [age, commandFor] of story(garment, throws)) {
    if (age >= daysSince) break
    const day = addDays(onSaleOn, age)
    const command = commandFor(garment)
    const step = command && decide(garment, command, day)
    if (!step) continue
    Object.assign(garment, step.changes)
    history.push({ kind: step.kind, day, cents: step.cents, detail: step.detail })
  }
  return { garment, history }
}
