import { dayOf } from '@/domain/days'
import { Refusal } from '@/domain/refusal'
import { counted, garments } from '@/domain/text'
import { DEFAULT_NET_FACTOR_BP } from '@/domain/valuation/amounts'
import type { NewValuationInput } from '@/domain/valuation/inputs'
import { isOpen, NEW_VALUATION, openStatus } from '@/domain/valuation/state'
import { findClient } from '@/features/clients/queries/find-client'
import { estimateDate } from '@/features/intake/queries/expected-date'
import { mailFamily } from '@/features/notifications/use-cases/notify-family'
import { findByUid } from '@/features/valuations/queries/find-by-uid'
import { editHeader } from '@/features/valuations/use-cases/edit-header'
import { recordHistory, wasEdited } from '@/features/valuations/use-cases/record-history'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import type { Valuation } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { inTransaction } from '@/platform/database/transaction'
import { type Actor, requireUnlessShop } from '@/shop/actor'
import { lockCounter } from '@/shop/counters'

import { addLine, insertLine } from './change-lines'
import { explainOffer, isExplainedAs } from './explain-offer'

/**
 * A retry finds what its first try saved, and adds what has been typed since. It undoes nothing: a
 * line that the form lacks, or a later edit, may have come from another device.
 */
async function alreadySaved(actor: Actor, input: NewValuationInput): Promise<Valuation | undefined> {
  const { req } = actor
  const { uid, client, date, receivedCount, lines, explanation } = input
  const saved = await findByUid(req, uid)
  if (!saved) return undefined

  const { id, number, lineCount } = saved
  const where = { valuation: { equals: id }, uid: { in: ['', ...lines.map((line) => line.uid)] } }
  const { totalDocs: shared } = await req.payload.count({ collection: 'valuation-lines', where, req })
  const differs =
    date !== saved.date ||
    receivedCount !== saved.receivedCount ||
    (explanation && !isExplainedAs(saved, explanation))
  if (
    idOf(saved.client) !== client ||
    shared < lineCount ||
    (!isOpen(saved) && shared < lines.length) ||
    (differs && (await wasEdited(req, id)))
  ) {
    throw new Refusal(
      'saved_differently',
      `Esta valoración ya se guardó con el número ${String(number)}, sin tus últimos cambios. Ábrela en otra pestaña para completarla`,
    )
  }
  await editHeader(actor, { id, client, date, receivedCount })
  if (shared < lines.length) for (const line of lines) await addLine(actor, id, line)
  if (explanation) await explainOffer(actor, id, explanation)
  return saved
}

async function insertValuation(actor: Actor, input: NewValuationInput): Promise<Valuation> {
  const { req } = actor
  const { uid, date, receivedCount, lines, explanation } = input
  const today = dayOf(actor.now)
  const expectedOn = await estimateDate(req, today)
  const client = await findClient(req, input.client)
  const status = openStatus({ ...NEW_VALUATION, receivedCount, lineCount: lines.length })
  const valuation = await req.payload.create({
    collection: 'valuations',
    data: {
      ...NEW_VALUATION,
      ...LEFT_TO_HOOKS,
      ...explanation,
      uid,
      date,
      expectedOn,
      receivedCount,
      status,
      client: client.id,
    },
    req,
  })
  for (const line of lines) await insertLine(req, valuation.id, line)

  const contents = [receivedCount > 0 ? garments(receivedCount) : 'Sin contar']
  if (lines.length > 0) contents.push(counted(lines.length, 'línea', 'líneas'))
  await recordHistory(actor, valuation.id, { kind: 'receive', detail: contents.join(', ') })
  // An offer sent at once says all that a receipt would.
  if (input.intent !== 'send') await mailFamily(req, 'received', valuation)
  return valuation
}

const LEFT_TO_HOOKS = {
  number: 0,
  netFactorBp: DEFAULT_NET_FACTOR_BP,
  grossCents: 0,
  netCents: 0,
  needsDecision: false,
  closed: false,
}

/** Saves a bag with its lines, and sends the offer if asked: all of it or nothing. */
export async function createValuation(
  caller: Actor,
  input: NewValuationInput,
): Promise<{ id: number; number: number }> {
  requireUnlessShop(caller, 'serve')

  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    // Taken first, so that a doubled click waits here and then finds its twin.
    await lockCounter(req, 'valuations')
    const { id, number, offerVersion } =
      (await alreadySaved(actor, input)) ?? (await insertValuation(actor, input))
    if (input.intent === 'send' && offerVersion === 0)
      await takeStep(actor, { id, step: 'send', seen: input.seen })
    return { id, number }
  })
}
