import type { Endpoint } from 'payload'

import { valuationId } from '@/features/valuations/sheet-endpoint'
import { fileResponse } from '@/platform/requests/download'
import { fileEndpoint } from '@/shop/as-staff'

import { printBagLabel, type Printer, printReceipt, printRequest } from './queries/documents'
import { printTags } from './use-cases/print-tags'

function pdfEndpoint(name: string, savedAs: string, print: Printer): Endpoint {
  return fileEndpoint(`/:id/${name}.pdf`, 'serve', 'No se pudo preparar el PDF', async (actor) => {
    const pdf = await print(actor, valuationId(actor.req), printRequest.parse(actor.req.query))
    return fileResponse(pdf, 'application/pdf', `${savedAs}.pdf`)
  })
}

/** Under `/api/valuations`. */
export const printEndpoints: Endpoint[] = [
  pdfEndpoint('label', 'etiqueta-de-bolsa', printBagLabel),
  pdfEndpoint('receipt', 'resguardo', printReceipt),
  pdfEndpoint('tags', 'etiquetas-de-precio', printTags),
]
