import type { PayloadRequest } from 'payload'

import type { LinkKind } from '@/domain/account'
import type { SignInLink, User } from '@/payload-types'
import { populated } from '@/platform/database/relation'
import { inTransaction } from '@/platform/database/transaction'

import { refusal } from '../refusals'
import { lockAccount, passwordFields, updateAccount } from './accounts'
import { applyEmailChange } from './change-email'
import { clientWithEmail, linkClient } from './link-client'
import { findLink, hashOf, revokeLinks, spendLink } from './links'
import { inTwoSteps } from './second-step'
import { openSession, type SignedIn, startSession, withPasswordTry } from './sessions'

/** What the person who opens a link can show besides the link. */
export interface Proof {
  browserMark?: string
  password?: string
  otp?: string
  /** They say that the registration is theirs, having been shown how its phone ends. */
  ownsPhone?: boolean
}

/** A link shows that an address is someone's, not that they are the one who registered it or asked for the change. */
export function asksForPassword(
  req: PayloadRequest,
  link: SignInLink,
  browserMark: string | undefined,
): boolean {
  const user = link.user ? populated(link.user) : null
  if (link.kind === 'email_change') return req.user?.id !== user?.id
  if (link.kind !== 'confirm') return false
  return browserMark === undefined || user?.signUpHash !== hashOf(browserMark)
}

/**
 * The phone of a registration that whoever opens the link may keep by saying that it is theirs. Not if the shop has a
 * client with that address, whose own record is better.
 */
export async function phoneInDoubt(req: PayloadRequest, user: User): Promise<string | null> {
  return user.confirmedAt || (await clientWithEmail(req, user.email)) ? null : (user.phone ?? null)
}

/**
 * Whoever registered an address that was not theirs leaves no phone for the shop to write to.
 * The shop's own record, if there is one, gives the name.
 */
async function withoutRegistration(req: PayloadRequest, { email }: User): Promise<Partial<User>> {
  const client = await clientWithEmail(req, email)
  const [firstName, ...surnames] = client?.name.split(' ') ?? []
  const names = client && { firstName, lastName: surnames.join(' ') || null }
  return { ...names, phone: client?.phone ?? null, birthDate: null, language: null }
}

async function confirm(
  req: PayloadRequest,
  user: User,
  { isRegistrant, ownsPhone }: { isRegistrant: boolean; ownsPhone?: boolean },
  now: Date,
): Promise<void> {
  const keepsDetails = isRegistrant || (ownsPhone && (await phoneInDoubt(req, user)))
  const confirmed = await updateAccount(req, user.id, {
    ...(!isRegistrant && passwordFields()),
    ...(!keepsDetails && (await withoutRegistration(req, user))),
    confirmedAt: now.toISOString(),
    signUpHash: null,
  })
  await revokeLinks(req, user.id)
  await linkClient(req, confirmed, now)
}

export interface Redeemed extends SignedIn {
  kind: LinkKind
  choosesPassword: boolean
}

export async function redeemLink(
  outer: PayloadRequest,
  code: string,
  { browserMark, password, otp: typed, ownsPhone }: Proof,
  now: Date,
): Promise<Redeemed> {
  const seen = await findLink(outer, code, now)
  if (!seen?.user) throw refusal('bad_link')
  const { id, email } = populated(seen.user)

  async function redeem(req: PayloadRequest, otp?: string): Promise<Redeemed> {
    const user = await lockAccount(req, id)
    const link = await spendLink(req, code, now)
    const { kind, newEmail } = link
    if (password !== undefined) await openSession(req, user, password, refusal('wrong_password'))
    const proven = password !== undefined || !asksForPassword(req, link, browserMark)

    if (newEmail) {
      if (!proven) throw refusal('wrong_password')
      await applyEmailChange(req, user, newEmail)
    } else if (!user.confirmedAt) {
      await confirm(req, user, { isRegistrant: kind === 'confirm' && proven, ownsPhone }, now)
    }

    const { sid, ...signedIn } = await startSession(req, id, otp, now)
    if (kind === 'recovery') await updateAccount(req, id, { recoverySession: sid })
    return { ...signedIn, kind, choosesPassword: kind === 'recovery' || !signedIn.user.hasPassword }
  }

  return inTwoSteps(outer, { email, otp: typed }, (otp) => {
    const work = (req: PayloadRequest): Promise<Redeemed> => redeem(req, otp)
    return password === undefined ? inTransaction(outer, work) : withPasswordTry(outer, email, work)
  })
}
