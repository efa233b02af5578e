import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Entry, EntryKind } from '@/domain/credit'
import type { Day } from '@/domain/days'
import { formatReference } from '@/domain/numbering'
import { query, sql } from '@/platform/database/query'

/** An undoing is named after what it undid. */
export type MovementKind = Exclude<EntryKind, 'anulado'> | 'emitido_anulado' | 'gastado_anulado'

export const MOVEMENT_NAMES: Record<MovementKind, string> = {
  emitido: 'Vale emitido',
  gastado: 'Gasto',
  ajuste: 'Ajuste',
  emitido_anulado: 'Vale anulado',
  gastado_anulado: 'Gasto deshecho',
}

/** An entry with all that is shown beside it. */
export interface Movement extends Entry {
  kind: MovementKind
  date: Day
  at: string
  client: number
  name: string
  code: string
  /** The part of its amount that is a bonus, with the same sign. */
  bonusCents: number
  undone: boolean
  reason: string | null
  madeBy: string
  valuation: number | null
  reference: string | null
}

/** Each entry as `e`, beside the one that it undoes and the payment behind either. */
export const LEDGER = sql`credit_entries e
  left join credit_entries original on original.id = e.undoes_id
  left join payments p on p.id = coalesce(e.payment_id, original.payment_id)`

type Row = Omit<Movement, 'reference'> & { number: number; valuedOn: Day | null } & Record<string, unknown>

async function readMovements(req: PayloadRequest, which: SQL): Promise<Movement[]> {
  const rows = await query<Row>(
    req,
    sql`select e.id, concat_ws('_', original.kind, e.kind) as kind, e.date, to_json(e.created_at) as at,
          e.amount_cents::float8 as "amountCents", e.undoes_id as undoes, e.reason, e.made_by as "madeBy",
          coalesce(sign(e.amount_cents) * p.bonus_cents, 0)::float8 as "bonusCents",
          exists (select from credit_entries where undoes_id = e.id) as undone,
          c.id as client, c.name, c.code, v.id as valuation, v.number::int, v.date as "valuedOn"
        from ${LEDGER} join clients c on c.id = e.client_id left join valuations v on v.id = p.valuation_id ${which}`,
  )
  return rows.map(({ number, valuedOn, ...row }) => ({
    ...row,
    reference: valuedOn && formatReference({ number, date: valuedOn }),
  }))
}

/** Oldest first. */
export function movementsOf(req: PayloadRequest, client: number): Promise<Movement[]> {
  return readMovements(req, sql`where e.client_id = ${client} order by e.id`)
}

export function allMovements(req: PayloadRequest): Promise<Movement[]> {
  return readMovements(req, sql`order by e.id`)
}

export function latestMovements(req: PayloadRequest, count: number): Promise<Movement[]> {
  return readMovements(req, sql`order by e.id desc limit ${count}`)
}
