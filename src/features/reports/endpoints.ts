import type { Endpoint } from 'payload'

import { dayOf } from '@/domain/days'
import { periodName, periodSchema } from '@/domain/payments/period'
import { daySchema } from '@/domain/schemas'
import { exportName } from '@/features/spreadsheets/use-cases/export-name'
import { garmentSpreadsheet } from '@/features/spreadsheets/use-cases/garments'
import { spreadsheetDownload, workbookDownload } from '@/platform/spreadsheet/write-spreadsheet'
import type { Actor } from '@/shop/actor'
import { fileEndpoint } from '@/shop/as-staff'

import { inStockDuring, inStockOn } from './queries/conditions'
import { readWaiting } from './queries/read-advice'
import { readReport } from './queries/read-report'
import { readStock } from './queries/read-stock'
import { reportWorkbook } from './queries/report-workbook'

function download(name: string, work: (actor: Actor) => Promise<Response>): Endpoint {
  return fileEndpoint(`/reports/${name}.xlsx`, 'pay', 'No se pudo preparar el archivo', work)
}

export const reportEndpoints = [
  download('summary', async ({ req, now }) => {
    const period = periodSchema.parse(req.query)
    const report = await readReport(req, period, dayOf(now))
    const tabs = reportWorkbook(
      report,
      await readStock(req, report.lastDay),
      await readWaiting(req, dayOf(now)),
    )
    return workbookDownload(tabs, await exportName(req, `informe-${periodName(period)}`))
  }),
  download('garments', async ({ req }) => {
    const period = periodSchema.parse(req.query)
    const name = await exportName(req, `prendas-${periodName(period)}`)
    return spreadsheetDownload(garmentSpreadsheet(req, inStockDuring(period)), 'xlsx', name)
  }),
  download('stock', async ({ req }) => {
    const day = daySchema('Indica el día').parse(req.query.day)
    const name = await exportName(req, `inventario-${day}`)
    return spreadsheetDownload(garmentSpreadsheet(req, inStockOn(day)), 'xlsx', name)
  }),
]
