import type { PayloadRequest } from 'payload'

import { dayOf, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { SellerDetails } from '@/domain/payments/document'
import { alreadyPaid } from '@/domain/payments/texts'
import { Refusal } from '@/domain/refusal'
import { isPaidAsSeen, type MoneyInputs } from '@/domain/valuation/money-rules'
import { byBank, CREDIT } from '@/domain/valuation/state'
import { takeBackCredit } from '@/features/credit/use-cases/ledger'
import { completeSeller } from '@/features/purchase-documents/use-cases/complete-seller'
import {
  type DraftDocument,
  draftDocument,
  issueDocuments,
  voidDocument,
} from '@/features/purchase-documents/use-cases/issue-document'
import { refusal } from '@/features/valuations/refusals'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import type { Payment, Valuation } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { accountOf, type Actor, nameOf, signatureOf } from '@/shop/actor'

type Terms = Pick<Payment, 'date' | 'uid'> & { seller?: SellerDetails; bonusCents?: number }

/** Stores a payment and gives its document, which must be issued in the same transaction. */
export async function storePayment(
  actor: Actor,
  valuation: Valuation,
  { date, uid, seller, bonusCents = 0 }: Terms,
): Promise<DraftDocument> {
  const { id, client, payoutCents, paymentMethod, iban, accountHolder } = valuation
  const { req } = actor
  const { name: markedBy, account: markedByUser } = signatureOf(actor)
  const payment = await req.payload.create({
    collection: 'payments',
    data: {
      valuation: id,
      client: idOf(client),
      date,
      uid,
      amountCents: payoutCents,
      bonusCents,
      paymentMethod,
      ...(byBank(paymentMethod) && { iban, accountHolder }),
      markedBy,
      markedByUser,
      returned: false,
    },
    req,
  })
  return draftDocument(req, { valuation, payment, seller, today: dayOf(actor.now) })
}

/** The effect of a step that pays one valuation. It gives the payment's id. */
export async function recordPayment(actor: Actor, valuation: Valuation, terms: Terms): Promise<number> {
  const document = await storePayment(actor, valuation, terms)
  await issueDocuments(actor.req, [document])
  return document.paymentId
}

/** `uid` is made in the browser for one press of the button, and sent again only when that press is retried. */
type Press = MoneyInputs['pay'] & { uid?: string }

/** Anyone but a retry of the press that paid is about to hand the money out again, however soon they come. */
export async function refuseSecondPayment(
  req: PayloadRequest,
  valuation: Valuation,
  press: Press | null,
): Promise<void> {
  if (!valuation.everPaid) return
  const where = { valuation: { equals: valuation.id } }
  const { docs } = await req.payload.find({ collection: 'payments', where, pagination: false, req })
  const live = docs.find(({ voidedAt }) => !voidedAt)
  const own = docs.find(({ uid }) => uid && uid === press?.uid)
  if (press && own && own === live && isPaidAsSeen(valuation, press)) return
  if (live) throw new Refusal('paid', alreadyPaid(live))
  if (own) throw refusal('payment_undone')
}

type Paying = Press & { id: number; seller?: SellerDetails }

export function markPaid(actor: Actor, { id, seller = {}, ...press }: Paying): Promise<void> {
  const today = dayOf(actor.now)
  const { uid, paidOn: date = today } = press
  return changeValuation(actor, id, async (valuation, req) => {
    await refuseSecondPayment(req, valuation, press)
    if (date > today) throw refusal('paid_in_future')
    if (date < today && date < valuation.date) throw refusal('paid_before_bag')
    return {
      action: 'pay',
      input: press,
      detail: formatEuros(valuation.payoutCents) + (date === today ? '' : ` el ${formatDay(date)}`),
      effect: async () => {
        await completeSeller(req, idOf(valuation.client), seller)
        await recordPayment({ ...actor, req }, valuation, { date, uid, seller })
      },
    }
  })
}

/** `payment` is the one on screen, so that a page left open cannot undo a later one. */
export interface Undoing {
  id: number
  payment?: number
}

export async function voidPayment(actor: Actor, { id, payment }: Undoing, returned = false): Promise<void> {
  const { req, now } = actor
  const where = { valuation: { equals: id }, voidedAt: { exists: false } }
  const [live] = (await req.payload.find({ collection: 'payments', where, pagination: false, req })).docs
  if (payment !== undefined && payment !== live?.id) throw refusal('stale')
  if (!live) return
  if (live.paymentMethod === CREDIT) await takeBackCredit(actor, live)
  const data = {
    voidedAt: now.toISOString(),
    voidedBy: nameOf(actor),
    voidedByUser: accountOf(actor),
    returned,
  }
  await req.payload.update({ collection: 'payments', id: live.id, data, req })
  await voidDocument(req, live.id, dayOf(now))
}

export function undoPayment(actor: Actor, undoing: Undoing): Promise<void> {
  return changeValuation(actor, undoing.id, ({ payoutCents }, req) => ({
    action: 'undoPayment',
    input: null,
    detail: formatEuros(payoutCents),
    effect: () => voidPayment({ ...actor, req }, undoing),
  }))
}
