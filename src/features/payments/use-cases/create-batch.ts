import { randomBytes } from 'node:crypto'

import { addDays, type Day, dayOf } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import type { NewBatch } from '@/domain/payments/inputs'
import { sepaFile, type Transfer } from '@/domain/payments/sepa-file'
import { isBankableName, transferConcept } from '@/domain/payments/sepa-text'
import { settlementDay } from '@/domain/payments/settlement'
import { isRefusal, Refusal } from '@/domain/refusal'
import { changeValuation } from '@/features/valuations/use-cases/change-valuation'
import { lockName, query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { accountOf, type Actor, nameOf, requireUnlessShop } from '@/shop/actor'
import { isOnTrial } from '@/shop/trial'

import { lacksText, readDebtor } from '../queries/debtor'
import { refusal } from '../refusals'

const MAX_DAYS_AHEAD = 60

type Joined = Omit<Transfer, 'concept'> & { valuation: number }

/** Random, so that neither a restored backup nor a trial can make the bank see one twice. */
function newMessageId(today: Day, practice: boolean): string {
  return `${practice ? 'PRACTICA' : 'REM'}-${today.replaceAll('-', '')}-${randomBytes(5).toString('hex').toUpperCase()}`
}

/** From here on, nobody can change the valuation's amount or account. A refusal names the valuation. */
async function join(
  actor: Actor,
  { id, ...seen }: NewBatch['transfers'][number],
  messageId: string,
): Promise<Joined> {
  const found: Joined[] = []
  try {
    await changeValuation(actor, id, (valuation) => {
      const accountHolder = valuation.accountHolder ?? ''
      const reference = formatReference(valuation)
      found.push({
        valuation: id,
        reference,
        amountCents: valuation.payoutCents,
        iban: seen.iban,
        accountHolder,
      })
      return { action: 'joinBatch', input: seen, detail: messageId }
    })
    if (!found[0] || !isBankableName(found[0].accountHolder)) throw refusal('unbankable_name')
    return found[0]
  } catch (error) {
    if (!isRefusal(error) || !found[0]) throw error
    throw new Refusal(error.code, `${found[0].reference}: ${error.message}`)
  }
}

/** All the transfers or none. It gives the batch's id, and the same one to a retry. */
export async function createBatch(
  caller: Actor,
  { uid, executeOn: asked, transfers }: NewBatch,
): Promise<number> {
  requireUnlessShop(caller, 'pay')
  const today = dayOf(caller.now)

  return inTransaction(caller.req, async (req) => {
    const { payload } = req
    await lockName(req, `bank batch ${uid}`)
    const [made] = await query<{ id: number }>(req, sql`select id from bank_batches where uid = ${uid}`)
    if (made) return made.id

    if (asked < today) throw refusal('execution_past')
    if (asked > addDays(today, MAX_DAYS_AHEAD)) throw refusal('execution_far')
    const executeOn = settlementDay(asked)
    const { debtor, lacks } = await readDebtor(req)
    if (!debtor) throw new Refusal('no_debtor', lacksText(lacks))

    const messageId = newMessageId(today, await isOnTrial(req))
    const joined: Joined[] = []
    // In the order of their ids, so that two batches that share valuations cannot wait for each other.
    for (const transfer of transfers.toSorted((a, b) => a.id - b.id))
      joined.push(await join({ ...caller, req }, transfer, messageId))

    const { name: shopName } = await payload.findGlobal({ slug: 'shop', req })
    const orders = joined.map((each) => ({ ...each, concept: transferConcept(each.reference, shopName) }))
    const { id: batch } = await payload.create({
      collection: 'bank-batches',
      data: {
        ...{ uid, messageId, executeOn },
        status: 'abierta',
        madeOn: today,
        madeBy: nameOf(caller),
        madeByUser: accountOf(caller),
        transferCount: joined.length,
        totalCents: joined.reduce((sum, { amountCents }) => sum + amountCents, 0),
        file: sepaFile({ messageId, madeAt: caller.now, executeOn, debtor, transfers: orders }),
      },
      req,
    })
    for (const { valuation, reference, amountCents } of joined) {
      const data = { batch, valuation, reference, amountCents, live: true }
      await payload.create({ collection: 'bank-transfers', data, req })
    }
    return batch
  })
}
