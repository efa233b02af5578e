import type { Price, ProductType } from '../catalogue/product'
import { type Day, formatDay } from '../days'
import { changesFrom } from '../edits'
import { formatEuros } from '../money'
import { Refusal } from '../refusal'
import {
  type Garment,
  type GarmentRow,
  IN_STOCK,
  type RetireReason,
  type State,
  withOwnFields,
} from './garment'
import { type EventKind, mention, RETIRE_NAMES, situationOf, VOID_NAMES } from './names'
import { lawfulBefore, recentPrices } from './prices'

export type Description = Partial<Pick<GarmentRow, 'kind' | 'size' | 'brand' | 'condition'>>

/** What a markdown replaced. */
export type Undo = Pick<
  Garment,
  'priceCents' | 'beforeCents' | 'pastPrices' | 'ownFields' | 'tagDue' | 'section'
>

/** One entry of a garment's history, with what it changes. */
export interface Step {
  kind: EventKind
  changes: Partial<GarmentRow>
  /** Never a cost, nor whom it was held for. */
  detail?: string
  /** The day that it is about, if not today: a sale's, also when it is undone. */
  day?: Day
  /** What it sold for, or its new price. */
  cents?: number
  /** Where its product goes. */
  section?: ProductType | null
  undo?: Undo
}

interface Inputs {
  sell: { day?: Day; priceCents?: number; despiteHold?: boolean }
  hold: { until: Day; name: string | null; clientId: number | null }
  release: null
  retire: { reason: RetireReason }
  undo: null
  return: null
  cancel: null
  restore: null
  /** `retag` asks for a tag even if it has never had one of ours. */
  markDown: { priceCents: number; retag?: boolean }
  undoMarkdown: Undo
  reprice: Price
  describe: Description
  list: null
  print: null
}
export type Action = keyof Inputs
export type Command<A extends Action = Action> = { [Each in A]: { action: Each; input: Inputs[Each] } }[A]

interface Rule<Input> {
  from: readonly State[]
  /** Null when there is nothing to change. */
  next: (garment: Garment, input: Input, today: Day) => Step | null
}

export const NO_HOLD = { heldUntil: null, heldName: null, heldClientId: null }
const NOT_VOID = ['pendiente', ...IN_STOCK, 'vendida', 'retirada'] as const

function backOnSale({ owned }: Garment): Partial<GarmentRow> {
  const state = owned ? 'a_la_venta' : 'pendiente'
  return { state, soldOn: null, soldCents: null, retiredOn: null, retireReason: null }
}

/** Made by «Prendas sin bolsa». Any other is taken back through its line or its product. */
export function isLoose({ valuationId, code }: Pick<GarmentRow, 'valuationId' | 'code'>): boolean {
  return valuationId === null && code !== null
}

export function priceChange(from: number, to: number): string {
  return `${formatEuros(from)} → ${formatEuros(to)}`
}

function priced(garment: Garment, { cents, beforeCents }: Price, today: Day): Omit<Step, 'kind'> {
  const pastPrices = cents === garment.priceCents ? garment.pastPrices : recentPrices(garment, today)
  const before = beforeCents ? ` (antes ${formatEuros(beforeCents)})` : ''
  return {
    changes: { priceCents: cents, beforeCents, pastPrices, ...withOwnFields(garment, ['priceCents']) },
    cents,
    detail: priceChange(garment.priceCents, cents) + before,
  }
}

function cut(garment: Garment, cents: number, today: Day): Step {
  const { priceCents, beforeCents, pastPrices, ownFields, tagDue, section } = garment
  return {
    kind: 'markDown',
    ...priced(garment, { cents, beforeCents: lawfulBefore(garment, cents, today) }, today),
    section: 'outlet',
    undo: { priceCents, beforeCents, pastPrices, ownFields, tagDue, section },
  }
}

/** A typed «Antes» stands only if it claims less than before, or corrects the one that the product was entered with. */
function requireLawful(garment: Garment, typed: number): void {
  const { beforeCents, pastPrices } = garment
  if (beforeCents && (typed < beforeCents || !pastPrices)) return
  const why = 'El precio original de una rebaja es el más bajo de los 30 días anteriores'
  const text = `${why}: aquí, ${formatEuros(beforeCents ?? garment.priceCents)}`
  throw new Refusal('unlawful_before', text, 'priceCents')
}

const RULES: { [Each in Action]: Rule<Inputs[Each]> } = {
  sell: {
    from: IN_STOCK,
    next(garment, { day: given, priceCents: cents = garment.priceCents, despiteHold }, today) {
      const { heldUntil, bagDate, onSaleOn } = garment
      const day = given ?? today
      if (day > today) throw new Refusal('future_day', 'La fecha de la venta no puede ser futura', 'day')
      if (bagDate && day < bagDate && day < today) {
        const text = `${mention(garment)} llegó a la tienda el ${formatDay(bagDate)}: no pudo venderse antes`
        throw new Refusal('before_bag', text, 'day')
      }
      if (heldUntil && heldUntil >= today && !despiteHold)
        throw new Refusal('reservada', situationOf(garment))
      const sale = { soldOn: day, soldCents: cents, onSaleOn: onSaleOn && onSaleOn < day ? onSaleOn : day }
      const detail = `${formatEuros(cents)}, el ${formatDay(day)}`
      return { kind: 'sell', changes: { state: 'vendida', ...sale, ...NO_HOLD }, day, cents, detail }
    },
  },
  hold: {
    from: ['a_la_venta'],
    next(_, { until, name, clientId }, today) {
      if (until < today) throw new Refusal('past_day', 'La reserva no puede acabar antes de hoy', 'until')
      const hold = { heldUntil: until, heldName: clientId ? null : name, heldClientId: clientId }
      return {
        kind: 'hold',
        changes: { state: 'reservada', ...hold },
        detail: `Hasta el ${formatDay(until)}`,
      }
    },
  },
  release: {
    // A hold waits out a correction of the offer.
    from: ['reservada', 'pendiente'],
    next: (garment) =>
      garment.heldUntil ? { kind: 'release', changes: { ...backOnSale(garment), ...NO_HOLD } } : null,
  },
  retire: {
    from: IN_STOCK,
    next: (_, { reason }, today) => ({
      kind: 'retire',
      changes: { state: 'retirada', retiredOn: today, retireReason: reason, ...NO_HOLD },
      detail: RETIRE_NAMES[reason],
    }),
  },
  undo: {
    from: ['vendida', 'retirada'],
    next: (garment) => ({
      kind: garment.soldOn ? 'undoSale' : 'undoRetire',
      changes: backOnSale(garment),
      day: garment.soldOn ?? undefined,
      cents: garment.soldCents ?? undefined,
    }),
  },
  return: {
    from: ['vendida'],
    next: (garment) => ({
      kind: 'return',
      changes: backOnSale(garment),
      cents: garment.soldCents ?? undefined,
    }),
  },
  cancel: {
    from: ['a_la_venta'],
    next(garment) {
      if (!isLoose(garment))
        throw new Refusal('not_loose', `${mention(garment)} se quita desde su valoración o su producto`)
      const changes = { state: 'anulada', voidReason: 'error', owned: false } as const
      return { kind: 'void', changes, detail: VOID_NAMES.error }
    },
  },
  restore: {
    from: ['anulada'],
    next(garment) {
      if (garment.voidReason !== 'error') throw new Refusal(garment.state, situationOf(garment))
      return { kind: 'accept', changes: { state: 'a_la_venta', voidReason: null, owned: true } }
    },
  },
  markDown: {
    from: IN_STOCK,
    next(garment, { priceCents, retag }, today) {
      if (priceCents === garment.priceCents) return null
      if (priceCents < garment.priceCents) {
        const step = cut(garment, priceCents, today)
        return retag ? { ...step, changes: { ...step.changes, tagDue: true } } : step
      }
      const text = `${mention(garment)} ya cuesta ${formatEuros(garment.priceCents)}: una rebaja no sube el precio`
      throw new Refusal('not_lower', text, 'priceCents')
    },
  },
  undoMarkdown: {
    from: IN_STOCK,
    next: (garment, { section, ...changes }) => ({
      kind: 'undoMarkdown',
      changes,
      section,
      cents: changes.priceCents,
      detail: priceChange(garment.priceCents, changes.priceCents),
    }),
  },
  reprice: {
    from: NOT_VOID,
    next(garment, { cents, beforeCents: typed }, today) {
      const { priceCents, fullPriceCents } = garment
      if (cents === priceCents && typed === garment.beforeCents) return null
      if (typed && cents < priceCents) return cut(garment, cents, today)

      const beforeCents = cents === priceCents ? typed : null
      if (beforeCents) requireLawful(garment, beforeCents)
      const step = priced(garment, { cents, beforeCents }, today)
      const full = beforeCents ?? (priceCents < fullPriceCents ? Math.max(fullPriceCents, cents) : cents)
      return { ...step, kind: 'reprice', changes: { ...step.changes, fullPriceCents: full } }
    },
  },
  describe: {
    from: NOT_VOID,
    next(garment, description) {
      const { kind, size, brand, condition } = garment
      const changes = changesFrom({ kind, size, brand, condition }, description)
      const names = Object.keys(changes) as (keyof Description)[]
      if (names.length === 0) return null
      const detail = names.map((name) => `${garment[name] ?? '—'} → ${changes[name] ?? '—'}`).join(' · ')
      return { kind: 'describe', changes: { ...changes, ...withOwnFields(garment, names) }, detail }
    },
  },
  print: {
    from: ['pendiente', ...IN_STOCK],
    next: (_, __, today) => ({ kind: 'print', changes: { taggedOn: today, tagDue: false } }),
  },
  list: { from: IN_STOCK, next: () => ({ kind: 'list', changes: {} }) },
}

/** "May I?" */
export function allows({ state }: { state: State }, action: Action): boolean {
  return RULES[action].from.includes(state)
}

/** "What next?" A step that its state bars is refused with that state as the code. */
export function decide<A extends Action>(
  garment: Garment,
  { action, input }: Command<A>,
  today: Day,
): Step | null {
  if (!allows(garment, action)) throw new Refusal(garment.state, situationOf(garment))
  return RULES[action].next(garment, input, today)
}

const ON_THE_TAG = ['kind', 'code', 'size', 'condition', 'priceCents', 'beforeCents'] as const

/**
 * The garment after a step. A tag that has been printed is due again once it says something else. One that only lacks
 * the condition is still true, and every garment that is listed must be given one.
 */
export function after(garment: Garment, { changes }: Step): Garment {
  const next = { ...garment, ...changes }
  const said = { ...garment, condition: garment.condition ?? next.condition }
  const isOutdated = garment.taggedOn !== null && ON_THE_TAG.some((name) => next[name] !== said[name])
  return { ...next, tagDue: changes.tagDue ?? (next.tagDue || isOutdated) }
}
