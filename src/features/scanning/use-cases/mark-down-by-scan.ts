import { dayOf } from '@/domain/days'
import { daysOnSale, isInStock } from '@/domain/garment/garment'
import { situationOf } from '@/domain/garment/names'
import { isDueForMarkdown, suggestedPrice } from '@/domain/garment/prices'
import { formatEuros } from '@/domain/money'
import { Refusal } from '@/domain/refusal'
import { counted } from '@/domain/text'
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
    if (!isMeant && !isDueForMarkdown(garment, rule, dayOf(actor.now))) {
      const headline = garment.state === 'reservada' ? 'Está reservada' : 'Aún no le toca'
      const detail = `${age}, y se rebaja a los ${String(rule.markdownDays)}. Pasaría de ${price} a ${formatEuros(priceCents)}.`
      return { verdict: 'asks', headline, detail }
    }
    return markedDown(actor, await markDownGarment(actor, { id: garment.id, uid: stepUid(scan), priceCents }))
  },

  takeBack: (actor, scan, { id }, of) => undoMarkdown(actor, { id, uid: stepUid(scan, 'undo'), of }),
}
