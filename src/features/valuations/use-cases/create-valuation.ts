import type { PayloadRequest } from 'payload'

import { addDays, dayOf } from '@/domain/days'
import { Refusal } from '@/domain/refusal'
import { counted, garments } from '@/domain/text'
import { DEFAULT_NET_FACTOR_BP } from '@/domain/valuation/amounts'
import type { NewValuationInput } from '@/domain/valuation/inputs'
import { NEW_VALUATION, openStatus } from '@/domain/valuation/state'
import type { Valuation } from '@/payload-types'
import { lockCounter } from '@/platform/counters'
import { inTransaction } from '@/platform/database/transaction'
import { idOf } from '@/platform/relation'
import { requireStaff } from '@/platform/guards'

import type { Actor } from '../actor'
import { currentWait } from '../expected-date'
import { insertLine } from './change-lines'
import { isExplainedAs } from './explain-offer'
import { findClient } from './find-client'
import { mailFamily } from './notify-family'
import { recordHistory } from './record-history'
import { takeStep } from './take-step'

/** A retry finds what its first try saved. If the form has changed since, saying "saved" would lose the change. */
async function alreadySaved(req: PayloadRequest, input: NewValuationInput): Promise<Valuation | undefined> {
  const { payload } = req
  const [saved] = (
    await payload.find({ collection: 'valuations', where: { uid: { equals: input.uid } }, req })
  ).docs
  if (!saved) return undefined

  const uids = input.lines.map(({ uid }) => uid)
  const where = { valuation: { equals: saved.id }, uid: { in: ['', ...uids] } }
  const { totalDocs: sameLines } = await payload.count({ collection: 'valuation-lines', where, req })
  const sameHeader =
    idOf(saved.client) === input.client &&
    saved.date === input.date &&
    saved.receivedCount === input.receivedCount &&
    (!input.explanation || isExplainedAs(saved, input.explanation))
  if (sameHeader && sameLines === uids.length && sameLines === saved.lineCount) return saved
  throw new Refusal(
    'saved_differently',
    `Esta valoración ya se guardó con el número ${String(saved.number)}, sin tus últimos cambios. Ábrela en otra pestaña para completarla`,
  )
}

async function insertValuation(actor: Actor, input: NewValuationInput): Promise<Valuation> {
  const { req } = actor
  const { uid, date, receivedCount, lines, explanation } = input
  const today = dayOf(actor.now)
  const expectedOn = addDays(today, await currentWait(req, today))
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
  if (caller.as !== 'shop') requireStaff(caller.req)

  return inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    // Taken first, so that a doubled click waits here and then finds its twin.
    await lockCounter(req, 'valuations')
    const { id, number, offerVersion } =
      (await alreadySaved(req, input)) ?? (await insertValuation(actor, input))
    if (input.intent === 'send' && offerVersion === 0) await takeStep(actor, { id, step: 'send' })
    return { id, number }
  })
}
