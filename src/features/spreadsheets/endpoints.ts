import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'

import type { Result } from '@/domain/result'
import { statusOf } from '@/platform/requests/download'
import { readBody } from '@/platform/requests/read-body'
import type { Spreadsheet } from '@/platform/spreadsheet/cells'
import type { LongSpreadsheet } from '@/platform/spreadsheet/long-spreadsheet'
import { FILE_LIMITS, fileRefusal } from '@/platform/spreadsheet/read/limits'
import { SPREADSHEET_FORMATS, spreadsheetDownload } from '@/platform/spreadsheet/write-spreadsheet'
import { asStaff, fileEndpoint } from '@/shop/as-staff'

import { EXPORT_KINDS, type ExportKind, IMPORT_KINDS, KIND_NAMES, SHORT_KINDS } from './kinds'
import type { Progress, Report } from './report'
import { exportName } from './use-cases/export-name'
import { exportSpreadsheet, templateOf } from './use-cases/export-records'
import { importRecords } from './use-cases/import-records'

const formatSchema = z.enum(SPREADSHEET_FORMATS).default('csv')
const importRequest = z.object({
  kind: z.enum(IMPORT_KINDS),
  apply: z.string().optional(),
  overwrite: z.stringbool().optional(),
})

const NOT_IMPORTED = 'No se pudo importar el archivo. No se ha guardado nada'

function download<Kind extends ExportKind>(
  what: string,
  kinds: readonly Kind[],
  nameOf: (req: PayloadRequest, slug: string) => string | Promise<string>,
  spreadsheetOf: (req: PayloadRequest, kind: Kind) => Spreadsheet | Promise<Spreadsheet | LongSpreadsheet>,
): Endpoint {
  const downloadRequest = z.object({ kind: z.enum(kinds), format: formatSchema })
  const path = `/spreadsheets/:kind/${what}`
  return fileEndpoint(path, 'manageData', 'No se pudo preparar el archivo', async ({ req }) => {
    const { kind, format } = downloadRequest.parse({ ...req.query, ...req.routeParams })
    return spreadsheetDownload(
      await spreadsheetOf(req, kind),
      format,
      await nameOf(req, KIND_NAMES[kind].slug),
    )
  })
}

/** One line of JSON for each step of progress, and the result in the last. The work goes on if the reader leaves. */
function withProgress(work: (tell: (progress: Progress) => void) => Promise<Result<Report>>): Response {
  let reading = true
  const lines = new ReadableStream<Uint8Array>({
    async start(controller) {
      const send = (line: object): void => {
        if (reading) controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`))
      }
      send(await work(send))
      if (reading) controller.close()
    },
    cancel() {
      reading = false
    },
  })
  return new Response(lines, {
    headers: {
      'content-type': 'application/x-ndjson',
      // Compression and proxies would hold the lines back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  })
}

/** The body is the file. Nothing is kept between the preview and `?apply=` its fingerprint: the file is sent again. */
const upload: Endpoint = {
  method: 'post',
  path: '/spreadsheets/:kind/import',
  handler: async (req) => {
    const order = await asStaff(req, 'manageData', NOT_IMPORTED, async ({ now }) => ({
      ...importRequest.parse({ ...req.query, ...req.routeParams }),
      bytes: await readBody(req, FILE_LIMITS.bytes, fileRefusal('too_large')),
      now,
    }))
    if (!order.ok) return new Response(`${JSON.stringify(order)}\n`, { status: statusOf(order) })
    return withProgress((onProgress) =>
      asStaff(req, 'manageData', NOT_IMPORTED, () => importRecords(req, { ...order.value, onProgress })),
    )
  },
}

export const spreadsheetEndpoints: Endpoint[] = [
  download('export', EXPORT_KINDS, exportName, exportSpreadsheet),
  download(
    'template',
    SHORT_KINDS,
    (_, slug) => `plantilla-${slug}`,
    (_, kind) => templateOf(kind),
  ),
  upload,
]
