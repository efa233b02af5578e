import type { Day } from '@/domain/days'
import { firstName, maskIban } from '@/domain/text'
import {
  type AcceptedGroup,
  acceptedGroups,
  type RefusedGroup,
  refusedGroups,
} from '@/domain/valuation/explanation'
import { isOpen } from '@/domain/valuation/state'
import type { DocumentLink } from '@/features/purchase-documents/queries/list-documents'
import type { Valuation } from '@/payload-types'

import { type FamilyValuation, familyView } from './view'

export interface Breakdown {
  accepted: AcceptedGroup[]
  refused: RefusedGroup[]
  message: string | null
}

/** What a valuation's own page shows beyond its row in the list. */
export interface FamilyDetail extends FamilyValuation {
  expectedOn: Day | null
  breakdown: Breakdown | null
  /** They hold an address and a NIF, so they are for an account and never for the private link. */
  documents?: DocumentLink[]
  /** The end of the account that the family has given before, when this valuation lacks one. */
  offeredIban?: string
  practice?: boolean
}

export function familyDetail(
  valuation: Valuation,
  lines: AcceptedGroup[],
  expectedOn: Day | null,
): FamilyDetail {
  const view = familyView(valuation)
  // An imported offer has a total but no lines to explain it with.
  const explainable = !isOpen(valuation) && (lines.length > 0 || !view.offer)
  const breakdown = {
    accepted: acceptedGroups(lines),
    refused: refusedGroups(valuation.refused, view.offer?.unacceptedCount ?? view.receivedCount),
    message: valuation.message || null,
  }
  return { ...view, expectedOn, breakdown: explainable ? breakdown : null }
}

/** A link can be forwarded or left on a counter, so it shows no surname and no whole account number. */
export function throughLink(detail: FamilyDetail): FamilyDetail {
  if (!detail.payment) return detail
  const { iban, accountHolder } = detail.payment
  const masked = { iban: iban && maskIban(iban), accountHolder: accountHolder && firstName(accountHolder) }
  return { ...detail, payment: { ...detail.payment, ...masked } }
}
