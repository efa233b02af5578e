import type { PayloadRequest } from 'payload'
import type { z } from 'zod'

import { dayOf } from '@/domain/days'
import { changesFrom } from '@/domain/edits'
import { costShare } from '@/domain/garment/cost'
import { newGarment } from '@/domain/garment/garment'
import type { looseGarmentsSchema } from '@/domain/garment/inputs'
import { garmentName } from '@/domain/garment/names'
import { formatEuros } from '@/domain/money'
import { Refusal } from '@/domain/refusal'
import { ACCEPTED, hasFailed } from '@/domain/valuation/state'
import type { Valuation, ValuationLine } from '@/payload-types'
import { lockName, lockRow, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'
import { isOnTrial } from '@/shop/trial'

import { changedBy } from '../queries/history'
import { type GarmentView, hasId, selectGarments, viewOf } from '../queries/read-garments'
import { insertGarments } from './store'

export async function linesOf(req: PayloadRequest, valuation: number): Promise<ValuationLine[]> {
  const where = { valuation: { equals: valuation } }
  return (await req.payload.find({ collection: 'valuation-lines', where, pagination: false, req })).docs
}

/** Gives each line the garments that it lacks. The valuation must be locked. */
export async function completeLines(
  actor: Actor,
  valuation: Valuation,
  lines: ValuationLine[],
): Promise<void> {
  const existing = await selectGarments(actor.req, sql`where valuation_id = ${valuation.id}`)
  const owned = valuation.status === ACCEPTED
  const common = {
    valuationId: valuation.id,
    owned,
    state: owned ? 'a_la_venta' : 'pendiente',
    onSaleOn: owned ? dayOf(actor.now) : null,
    sample: await isOnTrial(actor.req),
  } as const
  const lacking = lines.flatMap((line) => {
    const { id: lineId, code, label: kind, priceCents, size = null, condition = null } = line
    const siblings = existing.filter((garment) => garment.lineId === lineId)
    const tagDue = siblings.some(({ taggedOn }) => taggedOn)
    const alike = { ...common, lineId, code, kind, priceCents, size, condition, tagDue }
    return Array.from({ length: line.quantity }, (_, position) =>
      newGarment({ ...alike, costCents: costShare(line, position) }),
    ).slice(siblings.length)
  })
  await insertGarments(actor, lacking)
}

/** The garments of a bag, or of one of its lines, line by line. Those that do not exist yet are made. */
export async function makeGarments(
  caller: Actor,
  { valuationId: id, lineUid }: { valuationId: number; lineUid?: string },
): Promise<GarmentView[]> {
  requireUnlessShop(caller, 'serve')

  return inTransaction(caller.req, async (req) => {
    await lockRow(req, 'valuations', id)
    const valuation = await req.payload.findByID({ collection: 'valuations', id, disableErrors: true, req })
    if (!valuation) throw new Refusal('not_found', 'Valoración no encontrada')
    const lines = (await linesOf(req, id)).filter(({ uid }) => lineUid === undefined || uid === lineUid)
    if (lineUid && lines.length === 0) throw new Refusal('unknown_line', 'Esa línea ya se ha eliminado')
    if (hasFailed(valuation)) {
      throw new Refusal('offer_failed', 'Esta oferta no se aceptó: la ropa es de la familia')
    }

    await completeLines({ ...caller, req }, valuation, lines)
    const garments = await selectGarments(req, sql`where valuation_id = ${id} order by line_id, id`)
    const lineIds = new Set<number | null>(lines.map((line) => line.id))
    return garments.filter(({ lineId }) => lineIds.has(lineId)).map((garment) => viewOf(req, garment))
  })
}

/** «Prendas sin bolsa». Like a client or a product, one that staff make during a trial is real. */
export async function makeLooseGarments(
  caller: Actor,
  input: z.output<typeof looseGarmentsSchema> & { sample?: boolean },
): Promise<number[]> {
  const { uid, quantity, code, priceCents, sample = false } = input
  const { size = null, brand = null, condition = null, costCents = null } = input
  requireUnlessShop(caller, costCents === null ? 'serve' : 'pay')

  return inTransaction(caller.req, async (req) => {
    await lockName(req, `garments ${uid}`)
    const made = await changedBy(req, uid)
    const [first] = await selectGarments(req, sql`where ${hasId(made)} limit 1`)
    if (first) {
      const asked = { code, priceCents, size, brand, condition, costCents }
      if (made.length === quantity && Object.keys(changesFrom(first, asked)).length === 0) return made
      const saved = `${String(made.length)} × ${garmentName(first)} a ${formatEuros(first.priceCents)}`
      throw new Refusal(
        'saved_differently',
        `Ya se habían añadido ${saved}, sin tus últimos cambios: están en «Por etiquetar»`,
      )
    }

    const [found] = (await req.payload.find({ collection: 'codes', where: { code: { equals: code } }, req }))
      .docs
    if (!found) throw new Refusal('unknown_code', 'Ese código ya no existe: selecciona otro', 'code')
    const described = { code, kind: found.label, size, brand, condition, priceCents, costCents, sample }
    const garment = newGarment({ ...described, onSaleOn: dayOf(caller.now), tagDue: true })
    return insertGarments(
      { ...caller, req },
      Array.from({ length: quantity }, () => garment),
      uid,
    )
  })
}
