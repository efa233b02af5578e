import type { Endpoint } from 'payload'
import { z } from 'zod'

import { paperRequest } from '@/domain/label-stock'
import { Refusal } from '@/domain/refusal'
import { fileResponse } from '@/platform/requests/download'
import type { Actor } from '@/shop/actor'
import { fileEndpoint } from '@/shop/as-staff'

import { garmentTagsPath } from './paths'
import { dueTags } from './queries/markdowns'
import { printGarmentTags, requireFewTags } from './use-cases/print-tags'

const BAD_IDS = 'La dirección no dice qué etiquetas imprimir'
const tagsRequest = paperRequest.extend({
  ids: z.string(BAD_IDS).regex(/^(due|\d{1,7}(-\d{1,7})?(\.\d{1,7}(-\d{1,7})?)*)$/, BAD_IDS),
})

/** Reads what `garmentTagsPath` wrote. */
function idsIn(text: string): number[] {
  const ranges = text.split('.').map((range) => {
    const [first = 0, last = first] = range.split('-').map(Number)
    return { first, length: Math.max(last - first + 1, 0) }
  })
  requireFewTags(ranges.reduce((sum, { length }) => sum + length, 0))
  return ranges.flatMap(({ first, length }) => Array.from({ length }, (_, nth) => first + nth))
}

async function tags(actor: Actor): Promise<Response> {
  const { ids, ...paper } = tagsRequest.parse(actor.req.query)
  if (ids !== 'due') {
    return fileResponse(
      await printGarmentTags(actor, idsIn(ids), paper),
      'application/pdf',
      'etiquetas-de-precio.pdf',
    )
  }
  const due = await dueTags(actor.req, 'oldest')
  if (due.length === 0) throw new Refusal('no_tags', 'No hay etiquetas pendientes de imprimir')
  // To an address that names them, so that reloading after a paper jam prints the same ones.
  const location = garmentTagsPath(due, paper)
  return new Response(null, { status: 303, headers: { location } })
}

/** Under `/api/garments`. */
export const garmentEndpoints: Endpoint[] = [
  fileEndpoint('/tags.pdf', 'serve', 'No se pudo preparar el PDF', tags),
]
