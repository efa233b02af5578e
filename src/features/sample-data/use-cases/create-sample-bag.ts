import { randomUUID } from 'node:crypto'

import type { PayloadRequest } from 'payload'

import { inCredit } from '@/domain/credit'
import { dayOf } from '@/domain/days'
import type { NewBatch } from '@/domain/payments/inputs'
import { REASONS } from '@/domain/valuation/explanation'
import type { Explanation, LineInput } from '@/domain/valuation/inputs'
import { CREDIT, onShelf } from '@/domain/valuation/state'
import { spendCredit } from '@/features/credit/use-cases/change-balance'
import { payInCredit } from '@/features/credit/use-cases/pay-in-credit'
import { markTold } from '@/features/notifications/use-cases/contact-family'
import { chooseMethod, giveAccount } from '@/features/payments/use-cases/choose-payment'
import { confirmBatch } from '@/features/payments/use-cases/close-batch'
import { createBatch } from '@/features/payments/use-cases/create-batch'
import { markPaid } from '@/features/payments/use-cases/mark-paid'
import { answerOffer } from '@/features/valuations/use-cases/answer-offer'
import { saveNotes } from '@/features/valuations/use-cases/save-notes'
import { chooseLeftovers, handOver } from '@/features/valuations/use-cases/settle-leftovers'
import { takeStep } from '@/features/valuations/use-cases/take-step'
import { createValuation } from '@/features/valuing/use-cases/create-valuation'
import type { Client, User, Valuation } from '@/payload-types'
import type { Actor } from '@/shop/actor'

import { type Move, SAMPLE_CODES, type SampleBag } from './samples'

const DAY_MS = 86_400_000

export interface Household {
  client: Client
  account: User | null
  iban?: string
}

/** Varied but the same every time. */
function linesOf({ lines, daysAgo }: SampleBag): LineInput[] {
  const kinds = SAMPLE_CODES.flatMap(({ code, prices }) => prices.map((price) => ({ code, price })))
  return Array.from({ length: lines }, (_, index) => {
    const kind = kinds[(daysAgo + index * 7) % kinds.length]
    if (!kind) throw new Error('There are no sample codes')
    return { ...kind, uid: randomUUID(), quantity: kind.price < 700 ? 1 + ((daysAgo + index) % 4) : 1 }
  })
}

/** Reasons for the garments of a bag that has been gone through, shared out the same way every time. */
function explanationOf({ story, unaccepted, daysAgo, message = '' }: SampleBag): Explanation {
  const refused: Explanation['refused'] = {}
  for (let nth = 0; story && nth < (unaccepted ?? 0); nth += 1) {
    const reason = REASONS[(daysAgo + nth * nth) % REASONS.length] ?? 'wear'
    refused[reason] = (refused[reason] ?? 0) + 1
  }
  return { refused, message }
}

async function payInBatch(shop: Actor, transfer: NewBatch['transfers'][number]): Promise<void> {
  const today = dayOf(shop.now)
  const id = await createBatch(shop, { uid: randomUUID(), executeOn: today, transfers: [transfer] })
  await confirmBatch(shop, { id, paidOn: today })
}

async function spendSome(
  shop: Actor,
  { paymentMethod, payoutCents }: Valuation,
  client: Client,
): Promise<void> {
  if (paymentMethod !== CREDIT) return
  await spendCredit(shop, { uid: randomUUID(), client: client.id, amount: Math.ceil(payoutCents / 4) })
}

function play(
  move: Move,
  valuation: Valuation,
  shop: Actor,
  { client, account, iban = '' }: Household,
): Promise<void> {
  const { id, offerVersion: version } = valuation
  const family: Actor = account ? { ...shop, as: 'family', req: { ...shop.req, user: account } } : shop
  switch (move) {
    case 'accept':
    case 'reject':
      return answerOffer(family, {
        id,
        version,
        answer: move,
        channel: client.email ? 'whatsapp' : 'mostrador',
      })
    case 'cash':
      return chooseMethod(family, { id, method: 'efectivo' })
    case 'transfer':
      return giveAccount(family, { id, iban, accountHolder: client.name })
    case 'pay':
      return markPaid(shop, { id, version, method: valuation.paymentMethod ?? null, iban })
    // The shop may have turned credit off.
    case 'credit':
      return inCredit(valuation) === null
        ? payInBatch(shop, { id, version, iban })
        : payInCredit(family, { id, version })
    case 'spend':
      return spendSome(shop, valuation, client)
    case 'payInBatch':
      return payInBatch(shop, { id, version, iban })
    case 'recoger':
    case 'reciclar':
      return chooseLeftovers(family, { id, choice: move, shelf: onShelf(valuation) })
    case 'handBack':
    case 'recycle':
      return handOver(shop, { id, way: move, count: onShelf(valuation), before: 0 })
    case 'tell':
      return markTold(shop, { id })
    default:
      return takeStep(shop, { id, step: move })
  }
}

/** Takes one sample bag through the same use cases as a real one, with the clock set back. */
export async function createSampleBag(
  req: PayloadRequest,
  bag: SampleBag,
  household: Household,
  now: Date,
): Promise<void> {
  const shopOn = (day: number): Actor => ({
    req,
    as: 'shop',
    now: new Date(now.getTime() - (bag.daysAgo - day) * DAY_MS),
  })
  const lines = linesOf(bag)
  const accepted = lines.reduce((sum, { quantity }) => sum + quantity, 0)

  const { id } = await createValuation(shopOn(0), {
    uid: randomUUID(),
    intent: bag.unaccepted === null ? 'receive' : 'save',
    client: household.client.id,
    date: dayOf(shopOn(0).now),
    receivedCount: accepted + (bag.unaccepted ?? 0),
    lines,
    explanation: explanationOf(bag),
  })
  if (bag.notes) await saveNotes(shopOn(0), { id, notes: bag.notes })

  for (const [day, moves] of Object.entries(bag.story ?? {})) {
    for (const move of moves) {
      const valuation = await req.payload.findByID({ collection: 'valuations', id, req })
      // A shop may have set a deadline longer than the story waits.
      const actor = shopOn(Number(day))
      if (move === 'expire' && (valuation.answerBy ?? '') >= dayOf(actor.now)) continue
      await play(move, valuation, actor, household)
    }
  }
}
