// What a bag's corrections and its offer's fate do to its garments.
import type { Condition, Size } from '../catalogue/product'
import type { Day } from '../days'
import { changesFrom } from '../edits'
import { costShare } from './cost'
import { type Garment, ownFieldsOf, type State, type VoidReason } from './garment'
import { NO_HOLD, priceChange, type Step } from './lifecycle'
import { VOID_NAMES } from './names'
import { recentPrices } from './prices'

export interface Line {
  code: string
  label: string
  priceCents: number
  quantity: number
  payoutCents: number
  size?: Size | null
  condition?: Condition | null
}

/** One whose offer failed keeps its line, because reopening the bag brings it back under the same tag. */
export function voidStep(garment: Garment, reason: VoidReason): Step {
  const lineId = reason === 'oferta' ? garment.lineId : null
  const changes = { state: 'anulada', voidReason: reason, owned: false, lineId, ...NO_HOLD } as const
  return { kind: 'void', changes, detail: VOID_NAMES[reason] }
}

const KEPT_FIRST: State[] = ['vendida', 'reservada', 'a_la_venta', 'pendiente', 'retirada', 'anulada']

/** Those that a line has too many: never a sold one while there is another, then the unlisted and the newest. */
export function surplusOf(garments: Garment[], quantity: number): Garment[] {
  const rank = ({ state, heldUntil }: Garment): number => KEPT_FIRST.indexOf(heldUntil ? 'reservada' : state)
  const isUnlisted = ({ productId }: Garment): number => Number(productId === null)
  return garments
    .toSorted(
      (one, other) => rank(one) - rank(other) || isUnlisted(one) - isUnlisted(other) || one.id - other.id,
    )
    .slice(quantity)
}

function stateWhen(owned: boolean, { soldOn, retiredOn, heldUntil }: Garment): State {
  if (soldOn) return 'vendida'
  if (retiredOn) return 'retirada'
  if (!owned) return 'pendiente'
  return heldUntil ? 'reservada' : 'a_la_venta'
}

/** A sale, a retirement, a hold and its age all outlast a correction of the offer. */
export function offerStep(garment: Garment, owned: boolean, today: Day): Step | null {
  const state = stateWhen(owned, garment)
  if (state === garment.state && owned === garment.owned) return null
  const onSaleOn = garment.onSaleOn ?? (owned ? today : null)
  return { kind: owned ? 'accept' : 'suspend', changes: { state, owned, onSaleOn, voidReason: null } }
}

/** What it has been given of its own stays, and so does the price of one that is sold. */
export function lineStep(garment: Garment, line: Line, position: number, today: Day): Step | null {
  const { code, kind, size, condition, priceCents, costCents } = garment
  const kept = [...ownFieldsOf(garment), ...(garment.soldOn ? ['priceCents'] : [])]
  // A product cannot be without them.
  const blank = garment.productId ? undefined : null
  const given = {
    code: line.code,
    kind: line.label,
    size: line.size ?? blank,
    condition: line.condition ?? blank,
    priceCents: line.priceCents,
    costCents: costShare(line, position),
  }
  const followed: Partial<typeof given> = Object.fromEntries(
    Object.entries(given).filter(([name]) => !kept.includes(name)),
  )
  const changes = changesFrom({ code, kind, size, condition, priceCents, costCents }, followed)
  if (Object.keys(changes).length === 0) return null

  const cents = changes.priceCents
  const price = cents && {
    fullPriceCents: cents,
    beforeCents: null,
    pastPrices: recentPrices(garment, today),
  }
  const told = [changes.kind, changes.size, changes.condition, cents && priceChange(priceCents, cents)]
  return {
    kind: 'follow',
    changes: { ...changes, ...price },
    cents,
    detail: told.filter(Boolean).join(' · ') || undefined,
  }
}
