import type { PayloadRequest, Where } from 'payload'

import { dayOf } from '@/domain/days'
import { type Action, type Command, decide } from '@/domain/valuation/lifecycle'
import type { Channel } from '@/domain/valuation/state'
import { notifyFamily } from '@/features/notifications/use-cases/notify-family'
import type { Valuation } from '@/payload-types'
import { requirePermission } from '@/platform/auth/guards'
import { lockRow } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import type { Actor } from '@/shop/actor'
import { declared } from '@/shop/feature'
import { isRealOnTrial } from '@/shop/trial'

import { circumstancesOf } from '../queries/circumstances'
import { findByLink } from '../queries/private-link'
import { refusal, refusalTo } from '../refusals'
import { recordHistory } from './record-history'

type Step = Command & {
  channel?: Channel
  /** What history says beside the action's name. */
  detail?: string
  lineUid?: string
  /** Fields that the lifecycle has no view on. */
  alsoSet?: Partial<Pick<Valuation, 'client' | 'date' | 'notes' | 'refused' | 'message' | 'linkToken'>>
  /** Writes to other records. It runs only when the lifecycle agrees and the step is not a repeat. */
  effect?: () => Promise<unknown>
}

/** Gives the step to take, or null when there is nothing left to do. */
type Plan = (valuation: Valuation, req: PayloadRequest) => Step | null | Promise<Step | null>

/** Someone else's valuation is not found, rather than forbidden, so that ids reveal nothing. */
async function findAs({ req, now, as, link }: Actor, id: number): Promise<Valuation> {
  if (link !== undefined) {
    const linked = await findByLink(req, link, dayOf(now))
    if (linked?.id !== id) throw refusal('not_found')
    return linked
  }
  if (as === 'family' && (!req.user || (await isRealOnTrial(req, req.user)))) throw refusal('not_found')
  const owned: Where = as === 'family' ? { 'client.account': { equals: req.user?.id } } : {}
  const { docs } = await req.payload.find({
    collection: 'valuations',
    where: { id: { equals: id }, ...owned },
    pagination: false,
    req,
  })
  if (!docs[0]) throw refusal('not_found')
  return docs[0]
}

async function letFeaturesFollow(actor: Actor, valuation: Valuation, action: Action): Promise<void> {
  for (const follow of declared(actor.req, 'followValuation')) await follow(actor, valuation, action)
}

/**
 * The one way to take a step on a valuation. It owns the transaction, the lock, who may act, the lifecycle's
 * verdict, the history and the mail, so that no use case can forget one of them.
 */
export async function changeValuation(caller: Actor, id: number, plan: Plan): Promise<void> {
  if (caller.as === 'staff') requirePermission(caller.req, 'serve')

  await inTransaction(caller.req, async (req) => {
    const actor = { ...caller, req }
    await lockRow(req, 'valuations', id)
    const valuation = await findAs(actor, id)
    const step = await plan(valuation, req)
    if (!step) return

    const outcome = decide(valuation, step, await circumstancesOf(actor))
    if (outcome.kind === 'refused') throw refusalTo(actor, outcome.obstacle)
    if (outcome.kind === 'repeat') return

    if (step.action === 'delete') await letFeaturesFollow(actor, valuation, step.action)
    await step.effect?.()
    if (step.action === 'delete') return
    const changed = await req.payload.update({
      collection: 'valuations',
      id,
      // A hook clears `closedOn` unless the valuation is closed.
      data: { ...outcome.changes, ...step.alsoSet, closedOn: valuation.closedOn ?? dayOf(actor.now) },
      req,
    })
    await letFeaturesFollow(actor, changed, step.action)
    await notifyFamily(req, step.action, valuation, changed)
    const { action: kind, channel, detail, lineUid } = step
    await recordHistory(actor, id, { kind, channel, detail, lineUid })
  })
}
