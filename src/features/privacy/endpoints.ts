import type { Endpoint, PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { parseId } from '@/domain/schemas'
import { requirePermission, requireSignedIn } from '@/platform/auth/guards'
import { type Allowance, countTry } from '@/platform/auth/rate-limit'
import { localeOf } from '@/platform/requests/address'
import { attempt } from '@/platform/requests/attempt'
import { fileOrRefusal, fileResponse } from '@/platform/requests/download'
import type { Entries } from '@/shop/entries'
import { localeFor } from '@/shop/family-locale'

import { DOWNLOAD_FORMATS, type DownloadFormat } from './paths'
import { collectData } from './queries/collect-data'
import { dataPdf } from './queries/data-pdf'
import { findSubject, type Whose } from './queries/subject'
import { refusal } from './refusals'
import { downloadTexts } from './texts/download'
import { privacyTexts } from './texts/texts'

const DOWNLOADS: Allowance = { name: 'data-download', minutes: 60, perCaller: 60, perAddress: 20 }

type Write = (data: Entries, locale: Locale) => Buffer | Promise<Buffer>

const WRITERS: Record<DownloadFormat, { type: string; write: Write }> = {
  pdf: { type: 'application/pdf', write: dataPdf },
  json: {
    type: 'application/json; charset=utf-8',
    write: (data) => Buffer.from(JSON.stringify(data, (_, value: unknown) => value ?? null, 2)),
  },
}

async function respond(
  req: PayloadRequest,
  format: DownloadFormat,
  reader: () => Promise<[Whose, Locale]>,
): Promise<Response> {
  const now = new Date()
  const { type, write } = WRITERS[format]
  const broken = privacyTexts[localeOf(req)].download.broken
  const result = await attempt(req, broken, async () => {
    const [whose, locale] = await reader()
    const content = await write(await collectData(req, whose, now, locale), locale)
    return fileResponse(content, type, `${downloadTexts[locale].file}-${dayOf(now)}.${format}`, 'attachment')
  })
  return fileOrRefusal(result)
}

/** Whoever is signed in gets their own data: the address names nobody. */
export function ownDataResponse(req: PayloadRequest, format: DownloadFormat): Promise<Response> {
  return respond(req, format, async () => {
    const { id, email } = requireSignedIn(req)
    await countTry(req, DOWNLOADS, email)
    return [{ account: id }, await localeFor(req, localeOf(req))]
  })
}

/** For staff, under `/api/clients` or `/api/users`. The PDF is in the family's language; programs rely on the JSON's names. */
export function dataEndpoints(of: 'client' | 'account'): Endpoint[] {
  return DOWNLOAD_FORMATS.map((format) => ({
    method: 'get',
    path: `/:id/datos.${format}`,
    handler: (req) =>
      respond(req, format, async () => {
        requirePermission(req, 'manageAccounts')
        const id = parseId(req.routeParams?.id)
        if (id === null) throw refusal('not_found')
        const whose = of === 'client' ? { client: id } : { account: id }
        if (format === 'json') return [whose, 'es']
        const { client, account } = await findSubject(req, whose)
        return [whose, await localeFor(req, client?.language ?? account?.language ?? undefined)]
      }),
  }))
}
