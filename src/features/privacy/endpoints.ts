import type { Endpoint, PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import { parseId } from '@/domain/schemas'
import { requirePermission, requireSignedIn } from '@/platform/auth/guards'
import { type Allowance, countTry } from '@/platform/auth/rate-limit'
import { attempt } from '@/platform/requests/attempt'
import { fileOrRefusal, fileResponse } from '@/platform/requests/download'
import type { Entries } from '@/shop/entries'

import { DOWNLOAD_FORMATS, type DownloadFormat } from './paths'
import { collectData } from './queries/collect-data'
import { dataPdf } from './queries/data-pdf'
import type { Whose } from './queries/subject'
import { refusal } from './refusals'
import { privacyTexts } from './texts/texts'

const DOWNLOADS: Allowance = { name: 'data-download', minutes: 60, perCaller: 60, perAddress: 20 }

const WRITERS: Record<DownloadFormat, { type: string; write: (data: Entries) => Buffer | Promise<Buffer> }> =
  {
    pdf: { type: 'application/pdf', write: dataPdf },
    json: {
      type: 'application/json; charset=utf-8',
      write: (data) => Buffer.from(JSON.stringify(data, (_, value: unknown) => value ?? null, 2)),
    },
  }

async function respond(
  req: PayloadRequest,
  format: DownloadFormat,
  whose: () => Whose | Promise<Whose>,
): Promise<Response> {
  const now = new Date()
  const { type, write } = WRITERS[format]
  const result = await attempt(
    req,
    (locale) => privacyTexts[locale].download.broken,
    async () => {
      const content = await write(await collectData(req, await whose(), now))
      return fileResponse(content, type, `mis-datos-${dayOf(now)}.${format}`, 'attachment')
    },
  )
  return fileOrRefusal(result)
}

/** Whoever is signed in gets their own data: the address names nobody. */
export function ownDataResponse(req: PayloadRequest, format: DownloadFormat): Promise<Response> {
  return respond(req, format, async () => {
    const { id, email } = requireSignedIn(req)
    await countTry(req, DOWNLOADS, email)
    return { account: id }
  })
}

/** For staff, under `/api/clients` or `/api/users`. */
export function dataEndpoints(of: 'client' | 'account'): Endpoint[] {
  return DOWNLOAD_FORMATS.map((format) => ({
    method: 'get',
    path: `/:id/datos.${format}`,
    handler: (req) =>
      respond(req, format, () => {
        requirePermission(req, 'manageAccounts')
        const id = parseId(req.routeParams?.id)
        if (id === null) throw refusal('not_found')
        return of === 'client' ? { client: id } : { account: id }
      }),
  }))
}
