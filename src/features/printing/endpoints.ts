import type { Endpoint } from 'payload'

import { valuationId } from '@/features/valuations/sheet-endpoint'
import { fileOrRefusal, fileResponse } from '@/platform/requests/download'
import { asStaff } from '@/shop/as-staff'

import { printBagLabel, type Printer, printReceipt, printRequest } from './queries/documents'
import { printTags } from './use-cases/print-tags'

function pdfEndpoint(name: string, savedAs: string, print: Printer): Endpoint {
  return {
    method: 'get',
    path: `/:id/${name}.pdf`,
    handler: async (req) => {
      const result = await asStaff(req, 'serve', 'No se pudo preparar el PDF', async (actor) => {
        const pdf = await print(actor, valuationId(req), printRequest.parse(req.query))
        return fileResponse(pdf, 'application/pdf', `${savedAs}.pdf`)
      })
      return fileOrRefusal(result)
    },
  }
}

/** Under `/api/valuations`. */
export const printEndpoints: Endpoint[] = [
  pdfEndpoint('label', 'etiqueta-de-bolsa', printBagLabel),
  pdfEndpoint('receipt', 'resguardo', printReceipt),
  pdfEndpoint('tags', 'etiquetas-de-precio', printTags),
]
