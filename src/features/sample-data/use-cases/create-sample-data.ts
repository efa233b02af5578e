import type { PayloadRequest } from 'payload'

import { fullName } from '@/domain/account'
import { addDays, dayOf } from '@/domain/days'
import { withoutMail } from '@/features/mail/use-cases/queue-mail'
import { inTransaction } from '@/platform/database/transaction'

import { createSampleBag, type Household } from './create-sample-bag'
import { createSampleAlerts } from './sample-alerts'
import { createSampleGarments } from './sample-garments'
import { createSampleProducts } from './sample-products'
import { BAGS, FAMILIES, type SampleFamily } from './samples'
import { openSampleAccount, requireFreeAddress, startTrial } from './start-trial'

async function createHousehold(
  req: PayloadRequest,
  family: SampleFamily,
  nth: number,
  now: Date,
): Promise<Household> {
  const { firstName, lastName, email, postcode, language, hasAccount, iban, nif } = family
  const phone = `600 00 00 ${String(nth).padStart(2, '0')}`
  if (email) await requireFreeAddress(req, email)

  const account =
    hasAccount && email ? await openSampleAccount(req, { email, firstName, lastName, phone }, now) : null
  const client = await req.payload.create({
    collection: 'clients',
    data: {
      name: fullName(family),
      contact: firstName,
      address: `Calle del Ejemplo ${String(nth)}`,
      joinedOn: addDays(dayOf(now), nth - 160),
      ...{ email, postcode, phone, language, nif },
      noEmail: email === null,
      account: account?.id,
      incomplete: false,
      sample: true,
    },
    req,
  })
  return { client, account, iban }
}

/** Fills a shop that has no valuations yet, all or nothing, and puts it on trial. */
export function createSampleData(outer: PayloadRequest, now: Date): Promise<void> {
  return inTransaction(outer, async (req) => {
    await startTrial(req)
    await createSampleProducts(req, now)
    await createSampleAlerts(req, now)

    const households = new Map<string, Household>()
    for (const [key, family] of Object.entries(FAMILIES)) {
      households.set(key, await createHousehold(req, family, households.size + 1, now))
    }
    for (const bag of BAGS) {
      const household = households.get(bag.family)
      if (household) await createSampleBag(withoutMail(req), bag, household, now)
    }
    await createSampleGarments(req, now)
  })
}
