import { allows } from '@/domain/garment/lifecycle'
import { makeGarments } from '@/features/garments/use-cases/make-garments'
import { printGarmentTags, requireFewTags } from '@/features/garments/use-cases/print-tags'
import { readSheet } from '@/features/valuations/queries/read-sheet'
import { refusal } from '@/features/valuations/refusals'

import type { Printer } from '../queries/documents'

/** A bag's tags. The first printing makes its garments, and a later one prints the same numbers. */
export const printTags: Printer = async (actor, id, { line: lineUid, one, ...paper }) => {
  const lines = (await readSheet(actor, id)).lines.filter(
    ({ uid }) => lineUid === undefined || uid === lineUid,
  )
  if (lines.length === 0) throw refusal(lineUid ? 'unknown_line' : 'no_tags')
  requireFewTags(lines.reduce((sum, { quantity }) => sum + (one ? 1 : quantity), 0))

  const garments = (await makeGarments(actor, { valuationId: id, lineUid })).filter((each) =>
    allows(each, 'print'),
  )
  const wanted = lines.flatMap((line) => {
    const all = garments.filter(({ lineId }) => lineId === line.id)
    if (!one) return all
    return all.find(({ taggedOn, tagDue }) => tagDue || !taggedOn) ?? all.slice(0, 1)
  })
  return printGarmentTags(
    actor,
    wanted.map((garment) => garment.id),
    paper,
  )
}
