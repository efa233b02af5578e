import type { CollectionBeforeChangeHook, PayloadRequest } from 'payload'

import { lineAmounts } from '@/domain/valuation/amounts'
import type { ValuationLine } from '@/payload-types'
import { lockRow, query, sql } from '@/platform/database/query'
import { idOf } from '@/platform/database/relation'

import { sumLines } from './valuations'

/** Locks the valuation first, as every writer of its lines must, and prices the line by that valuation's rule. */
export const priceLine: CollectionBeforeChangeHook<ValuationLine> = async ({ data, originalDoc, req }) => {
  const line = data as ValuationLine
  const valuation = idOf(originalDoc?.valuation ?? line.valuation)
  const [row] = await query<{ factor: number }>(
    req,
    sql`select net_factor_bp::int as factor from valuations where id = ${valuation} for no key update`,
  )
  if (!row) throw new Error(`Valuation ${String(valuation)} does not exist`)
  return { ...line, valuation, ...lineAmounts(line, row.factor) }
}

export async function updateTotals({ doc, req }: { doc: ValuationLine; req: PayloadRequest }): Promise<void> {
  const id = idOf(doc.valuation)
  await lockRow(req, 'valuations', id)
  const data = { ...(await sumLines(req, id)) }
  await req.payload.db.updateOne({ collection: 'valuations', id, data, req, returning: false })
}
