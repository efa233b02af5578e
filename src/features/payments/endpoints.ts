import type { Endpoint } from 'payload'
import { z } from 'zod'

import { dayOf } from '@/domain/days'
import { periodName, periodSchema } from '@/domain/payments/period'
import { parseId } from '@/domain/schemas'
import { exportName } from '@/features/spreadsheets/use-cases/export-name'
import { fileOrRefusal, fileResponse } from '@/platform/requests/download'
import { SHEET_FORMATS, sheetDownload } from '@/platform/spreadsheet/write-spreadsheet'
import type { Actor } from '@/shop/actor'
import { asStaff } from '@/shop/as-staff'

import { accountantExport } from './queries/accountant-export'
import { fileOf, findBatch } from './queries/read-batches'

function download(path: string, work: (actor: Actor) => Promise<Response>): Endpoint {
  return {
    method: 'get',
    path,
    handler: async (req) => fileOrRefusal(await asStaff(req, 'pay', 'No se pudo preparar el fichero', work)),
  }
}

/** Under `/api/bank-batches`. */
export const batchEndpoints = [
  download('/:id/file.xml', async ({ req }) => {
    const batch = await findBatch(req, parseId(req.routeParams?.id))
    return fileResponse(fileOf(batch), 'application/xml', `${batch.messageId}.xml`)
  }),
]

const formatSchema = z.enum(SHEET_FORMATS, 'El formato debe ser xlsx o csv').default('xlsx')

/** Under `/api/payments`. */
export const paymentEndpoints = [
  download('/accountant', async ({ req, now }) => {
    const period = periodSchema.parse(req.query)
    const format = formatSchema.parse(req.query.format)
    return sheetDownload(
      await accountantExport(req, period, dayOf(now)),
      format,
      await exportName(req, `compras-${periodName(period)}`),
    )
  }),
]
