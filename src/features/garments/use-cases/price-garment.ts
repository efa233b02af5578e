import type { z } from 'zod'

import { dayOf } from '@/domain/days'
import { type Garment, isInStock } from '@/domain/garment/garment'
import type { markdownSchema, repriceSchema, undoSchema } from '@/domain/garment/inputs'
import { mention } from '@/domain/garment/names'
import { suggestedPrice } from '@/domain/garment/prices'
import { formatEuros } from '@/domain/money'
import { Refusal } from '@/domain/refusal'
import type { Actor } from '@/shop/actor'

import { lastPriceChange, readHistory } from '../queries/history'
import { readMarkdownRule } from '../queries/markdowns'
import type { GarmentView } from '../queries/read-garments'
import { changeGarment, changeGarments } from './change-garment'

function requireAsSeen(garment: Garment, { priceCents, seenCents }: z.output<typeof markdownSchema>): void {
  if (seenCents === undefined || [seenCents, priceCents].includes(garment.priceCents)) return
  const text = `El precio de ${mention(garment)} ha cambiado: ahora es ${formatEuros(garment.priceCents)}`
  throw new Refusal('stale', text, 'priceCents')
}

/** To the given price, or else to the rule's, whatever its age. */
export function markDownGarment(actor: Actor, input: z.output<typeof markdownSchema>): Promise<GarmentView> {
  return changeGarment(actor, input, async (garment, req) => {
    requireAsSeen(garment, input)
    const priceCents = input.priceCents ?? suggestedPrice(garment, await readMarkdownRule(req))
    if (priceCents === null && isInStock(garment)) {
      const text = `${mention(garment)} ya cuesta ${formatEuros(garment.priceCents)}: la regla no la rebaja más`
      throw new Refusal('not_lower', text, 'priceCents')
    }
    return { action: 'markDown', input: { priceCents: priceCents ?? garment.priceCents, retag: true } }
  })
}

/** Each to the rule's price. It passes over those that have gone or are that cheap already, and gives the rest's ids. */
export async function markDownGarments(
  actor: Actor,
  which: { ids: number[]; uid?: string },
): Promise<number[]> {
  const rule = await readMarkdownRule(actor.req)
  return changeGarments(actor, which, (garment) => {
    const priceCents = isInStock(garment) ? suggestedPrice(garment, rule) : null
    return priceCents === null ? null : { action: 'markDown', input: { priceCents, retag: true } }
  })
}

/** As if it had not happened, so only on its own day: later, that price has been asked and bears on any «Antes». */
export function undoMarkdown(actor: Actor, input: z.output<typeof undoSchema>): Promise<GarmentView> {
  return changeGarment(actor, input, async (garment, req) => {
    const history = await readHistory(req, garment.id)
    const last = lastPriceChange(history)
    if (last?.kind === 'undoMarkdown') return null
    if (!last?.undo || last.day !== dayOf(actor.now) || (input.of && input.of !== last.uid)) {
      throw new Refusal(
        'stale',
        `Esa rebaja ya no se puede deshacer: cambia el precio de ${mention(garment)}`,
      )
    }
    const mayBeRetagged = history.some(
      ({ id, kind }) => id > last.id && (kind === 'print' || kind === 'describe'),
    )
    return { action: 'undoMarkdown', input: { ...last.undo, tagDue: last.undo.tagDue || mayBeRetagged } }
  })
}

/** A new price, up or down, that is announced as no reduction. */
export function repriceGarment(actor: Actor, input: z.output<typeof repriceSchema>): Promise<GarmentView> {
  return changeGarment(actor, input, (garment) => {
    requireAsSeen(garment, input)
    if (input.priceCents === garment.priceCents) return null
    return { action: 'reprice', input: { cents: input.priceCents, beforeCents: null } }
  })
}
