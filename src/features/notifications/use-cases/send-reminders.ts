import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { dueReminder } from '@/domain/valuation/contact'
import { TOPIC_NAMES } from '@/domain/valuation/names'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import type { Valuation } from '@/payload-types'
import type { Routine } from '@/platform/runtime/routines'
import type { Actor } from '@/shop/actor'

import { addresseeOf, mailLeavesFor } from './notify-family'

/** A reminder that is due again after it was mailed never arrived, and the same mail would fail the same way. */
async function wasMailed(req: PayloadRequest, { id, remindOn }: Valuation, detail: string): Promise<boolean> {
  const where = { valuation: { equals: id }, kind: { equals: 'remind' }, detail: { equals: detail } }
  const { docs } = await req.payload.find({ collection: 'valuation-events', where, pagination: false, req })
  return docs.some(({ at }) => remindOn && dayOf(new Date(at)) >= remindOn)
}

/** A family that mail cannot reach keeps its reminder, which «Hoy» then asks staff to give. */
function remind(actor: Actor, id: number): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    const topic = dueReminder(valuation, dayOf(actor.now))
    const { client, to } = await addresseeOf(req, valuation)
    if (!topic || !to || !(await mailLeavesFor(req, client))) return null
    const detail = TOPIC_NAMES[topic]
    return (await wasMailed(req, valuation, detail)) ? null : { action: 'remind', input: null, detail }
  })
}

/** Each reminder is spent and queued under its valuation's lock, so any number of processes send it once. */
export async function sendDueReminders(req: PayloadRequest, now: Date): Promise<void> {
  const today = dayOf(now)
  const where = { closed: { equals: false }, remindOn: { less_than_equal: today } }
  const { docs } = await req.payload.find({ collection: 'valuations', where, pagination: false, req })
  for (const { id } of docs.filter((valuation) => dueReminder(valuation, today))) {
    await remind({ req, now, as: 'shop' }, id).catch((error: unknown) => {
      req.payload.logger.error({ err: error, valuation: id }, 'A reminder could not be queued')
    })
  }
}

export const reminders: Routine = { name: 'reminders', everyMinutes: 15, run: sendDueReminders }
