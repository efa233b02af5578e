import { dayOf } from '@/domain/days'
import { pendingTopic, type Topic } from '@/domain/valuation/contact'
import { TOPIC_NAMES } from '@/domain/valuation/names'
import { refusal } from '@/features/valuations/refusals'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import type { Actor } from '@/shop/actor'

import { addresseeOf } from './notify-family'

/** All that the shop can know: staff still have to press send, and WhatsApp reports nothing back. */
export function noteWhatsAppOpened(actor: Actor, { id, topic }: { id: number; topic: Topic }): Promise<void> {
  return changeValuation(actor, id, () => ({
    action: 'openWhatsApp',
    input: { topic },
    detail: TOPIC_NAMES[topic],
  }))
}

export function markTold(actor: Actor, { id }: { id: number }): Promise<void> {
  return changeValuation(actor, id, (valuation) => {
    const topic = pendingTopic(valuation, dayOf(actor.now))
    return topic && { action: 'markTold', input: null, detail: TOPIC_NAMES[topic] }
  })
}

export function mailResult(actor: Actor, { id }: { id: number }): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    if (!(await addresseeOf(req, valuation)).to) throw refusal('no_email')
    return { action: 'mailResult', input: null }
  })
}

export function renewLink(actor: Actor, { id }: { id: number }): Promise<void> {
  return changeValuation(actor, id, () => ({
    action: 'renewLink',
    input: null,
    alsoSet: { linkToken: null },
  }))
}
