import type { PayloadRequest } from 'payload'

import { isPracticeMail } from '@/features/mail/queries/practice-mail'
import { standingValuation } from '@/features/mail/queries/stale-mail'
import { sealLetter } from '@/features/mail/use-cases/queue-mail'
import type { Mail } from '@/payload-types'

import { addresseeOf, writeLetter } from './notify-family'

/**
 * A message for a client goes to the address that they have when it leaves. One about a valuation is written
 * then too, so it carries that moment's private link.
 */
export async function refreshMail(req: PayloadRequest, mail: Mail): Promise<Mail | null> {
  const valuation = await standingValuation(req, mail)
  if ((mail.kind ?? mail.valuation) && !valuation) return null
  // An account's messages prove or warn one address, and must reach no other.
  if (!mail.client || mail.account) return mail

  const { client, to } = await addresseeOf(req, { client: mail.client })
  if (!to) return null
  const letter = mail.kind && valuation && (await writeLetter(req, mail.kind, valuation, client))
  const sample = mail.sample || (await isPracticeMail(req, to, mail))
  return { ...mail, ...(letter && (await sealLetter(req, letter))), to, sample }
}
