import type { PayloadRequest } from 'payload'

import { BY_IMPORT } from '@/domain/valuation/names'
import { selectRows } from '@/platform/database/many-rows'
import { query, sql } from '@/platform/database/query'

import type { Directory } from '../clients/directory'
import type { Shown } from '../importer'
import { valuationColumns } from './columns'
import type { Facts } from './history'

export type StoredValuation = Shown<Facts> &
  Pick<Facts, 'number' | 'date' | 'status'> & {
    id: number
    clientId: number
    imported: boolean
    erased: boolean
    everPaid: boolean
    offerVersion: number
    linkToken: string
  }

export async function listValuations(
  req: PayloadRequest,
  { all }: Pick<Directory, 'all'>,
): Promise<StoredValuation[]> {
  const shown = (Object.keys(valuationColumns) as (keyof Facts)[]).filter(
    (field) => field !== 'client' && field !== 'paid',
  )
  const unseen = ['id', 'clientId', 'imported', 'erased', 'everPaid', 'offerVersion', 'linkToken'] as const
  const codes = new Map(all.map(({ id, code }) => [id, code]))
  return (await selectRows<StoredValuation>(req, 'valuations', [...unseen, ...shown]))
    .map((stored) => ({ ...stored, client: codes.get(stored.clientId), paid: Boolean(stored.paidOn) }))
    .sort((a, b) => a.number - b.number)
}

/** The ids of the imported valuations on which someone has taken a step since. */
export async function workedOnHere(req: PayloadRequest): Promise<Set<number>> {
  const rows = await query<{ id: number }>(
    req,
    sql`select id from valuations where imported and exists (
          select 1 from valuation_events where valuation_id = valuations.id
            and kind <> 'merge' and (who <> ${BY_IMPORT} or user_id is not null))`,
  )
  return new Set(rows.map(({ id }) => id))
}
