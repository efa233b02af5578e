// Which of the site's languages a family is written to in, and linked to.
import type { PayloadRequest } from 'payload'

import type { Language } from '@/domain/client'
import { type Locale, pathIn } from '@/domain/locale'
import { query, sql } from '@/platform/database/query'
import { localeOf } from '@/platform/requests/address'
import { environment } from '@/platform/settings/environment'

/** English and French readers get the Spanish, as Basque ones do until the shop turns Basque on. */
export async function localeFor(req: PayloadRequest, language: Language | undefined): Promise<Locale> {
  return language === 'eu' && (await req.payload.findGlobal({ slug: 'shop', req })).basque ? 'eu' : 'es'
}

/** The account's client's, else the account's own, else that of a client who has the address and no account. */
export async function languageAt(req: PayloadRequest, email: string): Promise<Language | undefined> {
  const [found] = await query<{ language: Language | null }>(
    req,
    sql`select coalesce(
          (select clients.language::text from clients join users on users.id = account_id where users.email = ${email}),
          (select language::text from users where email = ${email}),
          (select language::text from clients where email = ${email} order by id limit 1)) as language`,
  )
  return found?.language ?? undefined
}

/** Someone who has just asked for a message on a Basque page reads Basque, whatever their record says. */
export async function localeToAnswer(req: PayloadRequest, email: string): Promise<Locale> {
  return localeFor(req, localeOf(req) === 'eu' ? 'eu' : await languageAt(req, email))
}

/** A page's whole address, for a message or a sheet of paper. */
export function addressIn(locale: Locale, path: string): string {
  return environment().siteUrl + pathIn(locale, path)
}
