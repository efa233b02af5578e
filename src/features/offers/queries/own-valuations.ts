import { isKeptFromMoney } from '@access/permissions'
import type { PayloadRequest, Where } from 'payload'

import { isStaff } from '@/domain/account'
import { type Day, dayOf } from '@/domain/days'
import { firstName, maskIban } from '@/domain/text'
import type { Filter } from '@/domain/valuation/progress'
import { hasOffer } from '@/domain/valuation/state'
import { findClient } from '@/features/clients/queries/find-client'
import { expectedDate } from '@/features/intake/queries/expected-date'
import { accountToOffer } from '@/features/payments/queries/bank-accounts'
import { documentsOfValuation } from '@/features/purchase-documents/queries/list-documents'
import { inLocale } from '@/features/translations/queries/glossary'
import { filterWhere } from '@/features/valuations/queries/filter-where'
import { findByLink } from '@/features/valuations/queries/private-link'
import type { Valuation } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { localeOf } from '@/platform/requests/address'
import { isOnTrial } from '@/shop/trial'

import { type FamilyDetail, familyDetail, throughLink } from './detail'
import { type FamilyValuation, familyView } from './view'

/** A family reads through the access rules. Staff are narrowed to their own client, whose bank account is theirs to see. */
async function findOwn(req: PayloadRequest, where: Where): Promise<Valuation[]> {
  if (!req.user) return []
  const { docs } = await req.payload.find({
    collection: 'valuations',
    where: { and: [where, { 'client.account': { equals: req.user.id } }] },
    sort: ['-date', '-number'],
    pagination: false,
    overrideAccess: isStaff(req.user),
    req,
  })
  return docs
}

/** For a valuation that the reader has already been found to have a right to. */
async function readDetail(req: PayloadRequest, valuation: Valuation, today: Day): Promise<FamilyDetail> {
  const lines = hasOffer(valuation)
    ? await req.payload.find({
        collection: 'valuation-lines',
        where: { valuation: { equals: valuation.id } },
        select: { label: true, quantity: true, payoutCents: true },
        pagination: false,
        req,
      })
    : { docs: [] }
  const detail = familyDetail(valuation, lines.docs, await expectedDate(req, valuation, today))
  const { breakdown } = detail
  const accepted = await inLocale(req, breakdown?.accepted ?? [], ['label'], localeOf(req))
  const offered = detail.payment?.gap ? await accountToOffer(req, valuation) : null
  return {
    ...detail,
    breakdown: breakdown && { ...breakdown, accepted },
    ...(offered && { offeredIban: maskIban(offered.iban) }),
    practice: await isOnTrial(req),
  }
}

export async function listOwnValuations(
  req: PayloadRequest,
  filter: Filter = 'todos',
): Promise<FamilyValuation[]> {
  return (await findOwn(req, filterWhere(filter))).map(familyView)
}

export async function findOwnValuation(
  req: PayloadRequest,
  id: number,
  now = new Date(),
): Promise<FamilyDetail | undefined> {
  const [valuation] = await findOwn(req, { id: { equals: id } })
  if (!valuation) return undefined
  const documents = valuation.everPaid ? await documentsOfValuation(req, id) : []
  return { ...(await readDetail(req, valuation, dayOf(now))), documents }
}

export async function findLinkedValuation(
  req: PayloadRequest,
  token: string,
  now: Date,
): Promise<{ valuation: FamilyDetail; firstName: string } | undefined> {
  const valuation = await findByLink(req, token, dayOf(now))
  if (!valuation) return undefined
  const { name } = await findClient(req, idOf(valuation.client))
  const detail = throughLink(await readDetail(req, valuation, dayOf(now)))
  const hidden = isKeptFromMoney(req.user) && { payment: null, offeredIban: undefined }
  return { valuation: { ...detail, ...hidden }, firstName: firstName(name) }
}
