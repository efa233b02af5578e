import { dayOf } from '@/domain/days'
import { daysOnSale, isInStock } from '@/domain/garment/garment'
import { situationOf } from '@/domain/garment/names'
import { isDueForMarkdown, type MarkdownRule, suggestedPrice } from '@/domain/garment/prices'
import { formatEuros } from '@/domain/money'
import { Refusal } from '@/domain/refusal'
import { counted } from '@/domain/text'
import { lastPriceChange, readHistory } from '@/features/garments/queries/history'
import { readMarkdownRule } from '@/features/garments/queries/markdowns'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { markDownGarment, undoMarkdown } from '@/features/garments/use-cases/price-garment'
import type { Actor } from '@/shop/actor'

import type { Outcome } from '../answer'
import { type ModeRules, stepUid, traceInHistory } from './mode-rules'

function ageOf({ now }: Actor, garment: GarmentView): string {
  return `Lleva ${counted(daysOnSale(garment, dayOf(now)) ?? 0, 'día', 'días')} a la venta`
}

function markedDown(actor: Actor, garment: GarmentView): Outcome {
  const { priceCents, beforeCents } = garment
  const detail = ageOf(actor, garment) + (beforeCents ? ` · Antes ${formatEuros(beforeCents)}` : '')
  return { verdict: 'done', headline: `Rebajada a ${formatEuros(priceCents)}`, detail }
}

/** Why the rule's price is not applied without a yes. A tag read twice must not cut again a price that staff just chose. */
async function doubtAbout(actor: Actor, garment: GarmentView, rule: MarkdownRule): Promise<string | null> {
  const today = dayOf(actor.now)
  if (garment.state === 'reservada') return 'Está reservada'
  if (!isDueForMarkdown(garment, rule, today)) return 'Aún no le toca'
  const last = lastPriceChange(await readHistory(actor.req, garment.id))
  return last?.kind === 'markDown' && last.day === today ? 'Ya se ha rebajado hoy' : null
}

export const MARKING_DOWN: ModeRules<'rebajar'> = {
  trace: traceInHistory('markDown'),
  told: (actor, garment) => (garment.priceCents < garment.fullPriceCents ? markedDown(actor, garment) : null),

  async apply(actor, scan, garment) {
    if (!isInStock(garment)) throw new Refusal(garment.state, situationOf(garment))
    const rule = await readMarkdownRule(actor.req)
    const [age, price] = [ageOf(actor, garment), formatEuros(garment.priceCents)]
    // The rule works from the full price, so a second scan finds nothing to cut.
    const priceCents = scan.priceCents ?? suggestedPrice(garment, rule)
    if (priceCents === null || priceCents === garment.priceCents)
      return { verdict: 'same', headline: `Ya cuesta ${price}`, detail: `${age}. No se rebaja más.` }

    const isMeant = scan.want === 'insist' || scan.priceCents !== undefined
    const headline = isMeant ? null : await doubtAbout(actor, garment, rule)
    if (headline) {
      const detail = `${age}, y se rebaja a los ${String(rule.markdownDays)}. Pasaría de ${price} a ${formatEuros(priceCents)}.`
      return { verdict: 'asks', headline, detail }
    }
    return markedDown(actor, await markDownGarment(actor, { id: garment.id, uid: stepUid(scan), priceCents }))
  },

  takeBack: (actor, scan, { id }, of) => undoMarkdown(actor, { id, uid: stepUid(scan, 'undo'), of }),
}
