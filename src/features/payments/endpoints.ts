import { z } from 'zod'

import { dayOf } from '@/domain/days'
import { periodName, periodSchema } from '@/domain/payments/period'
import { parseId } from '@/domain/schemas'
import { exportName } from '@/features/spreadsheets/use-cases/export-name'
import { fileResponse } from '@/platform/requests/download'
import { SPREADSHEET_FORMATS, spreadsheetDownload } from '@/platform/spreadsheet/write-spreadsheet'
import { fileEndpoint } from '@/shop/as-staff'

import { accountantExport } from './queries/accountant-export'
import { fileOf, findBatch } from './queries/read-batches'

const BROKEN = 'No se pudo preparar el fichero'

/** Under `/api/bank-batches`. */
export const batchEndpoints = [
  fileEndpoint('/:id/file.xml', 'pay', BROKEN, async ({ req }) => {
    const batch = await findBatch(req, parseId(req.routeParams?.id))
    return fileResponse(fileOf(batch), 'application/xml', `${batch.messageId}.xml`)
  }),
]

const formatSchema = z.enum(SPREADSHEET_FORMATS, 'El formato debe ser xlsx o csv').default('xlsx')

/** Under `/api/payments`. */
export const paymentEndpoints = [
  fileEndpoint('/accountant', 'pay', BROKEN, async ({ req, now }) => {
    const period = periodSchema.parse(req.query)
    const format = formatSchema.parse(req.query.format)
    return spreadsheetDownload(
      await accountantExport(req, period, dayOf(now)),
      format,
      await exportName(req, `compras-${periodName(period)}`),
    )
  }),
]
