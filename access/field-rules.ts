import type { FieldAccess, FieldBase } from 'payload'

import { hasOffer, isOpen } from '@/domain/valuation/state'
import type { Valuation, ValuationEvent } from '@/payload-types'

import { can, isKeptFromMoney } from './permissions'
import { needs, nobody } from './rules'

type FieldRules = NonNullable<FieldBase['access']>

export const staffEyesOnly: FieldRules = { read: needs('serve') }

/** Set by hooks and use cases; whatever a form or a REST call sends for it is dropped. */
export const serverWritten: FieldRules = { create: nobody, update: nobody }

/** For bank details and NIFs. A family reaches only its own records. Payload also refuses to filter or sort by them. */
export const payerOrFamily: FieldAccess = ({ req }) => !isKeptFromMoney(req.user)

/** History says how a bank account ends. A filter or a `select` gives no `kind` to go by, and is refused. */
export const payerUnlessHarmless: FieldAccess<ValuationEvent> = ({ req, doc }) =>
  can(req.user, 'pay') || (doc?.kind !== undefined && doc.kind !== 'giveAccount')

const staffOrOffered: FieldAccess<Valuation> = ({ req, doc }) =>
  can(req.user, 'serve') || (doc?.status !== undefined && hasOffer({ status: doc.status }))

/** Figures that a family sees only once they are an offer. */
export const hiddenUntilOffered: FieldRules = { read: staffOrOffered }

const staffOrValued: FieldAccess<Valuation> = ({ req, doc }) =>
  can(req.user, 'serve') || (doc?.status !== undefined && !isOpen({ status: doc.status }))

/** What a family reads once the valuing is over, whether or not it led to an offer. */
export const hiddenWhileOpen: FieldRules = { read: staffOrValued }
