import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import type { GarmentRow } from '@/domain/garment/garment'
import { RETIRE_NAMES, STATE_NAMES } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { formatReference } from '@/domain/numbering'
import { formatDocumentNumber } from '@/domain/payments/document'
import { query, sql } from '@/platform/database/query'
import {
  type LongColumn,
  type LongSpreadsheet,
  longSpreadsheet,
} from '@/platform/spreadsheet/long-spreadsheet'

import { KIND_NAMES } from '../kinds'

const ROWS_AT_ONCE = 2_000

type Exported = Pick<
  GarmentRow,
  | 'id'
  | 'state'
  | 'code'
  | 'kind'
  | 'size'
  | 'brand'
  | 'priceCents'
  | 'costCents'
  | 'onSaleOn'
  | 'soldOn'
  | 'soldCents'
  | 'retiredOn'
  | 'retireReason'
> & {
  productName: string | null
  bag: { number: number; date: Day; boughtOn: Day | null; document: number | null } | null
}

const COLUMNS: LongColumn<Exported>[] = [
  ['Prenda', 'text', ({ id }) => garmentNumber(id)],
  ['Estado', 'text', ({ state }) => STATE_NAMES[state]],
  ['Código', 'text', ({ code }) => code],
  ['Tipo de prenda', 'text', ({ kind }) => kind],
  ['Talla', 'text', ({ size }) => size],
  ['Marca', 'text', ({ brand }) => brand],
  ['Valoración', 'text', ({ bag }) => bag && formatReference(bag)],
  ['Documento de compra', 'text', ({ bag }) => (bag?.document ? formatDocumentNumber(bag.document) : null)],
  ['Fecha de compra', 'day', ({ bag }) => bag?.boughtOn],
  ['Coste', 'cents', ({ costCents }) => costCents],
  ['Precio', 'cents', ({ priceCents }) => priceCents],
  ['A la venta desde', 'day', ({ onSaleOn }) => onSaleOn],
  ['Fecha de venta', 'day', ({ soldOn }) => soldOn],
  ['Precio de venta', 'cents', ({ soldCents }) => soldCents],
  [
    'Margen',
    'cents',
    ({ soldCents: sold, costCents: cost }) => (sold === null || cost === null ? null : sold - cost),
  ],
  ['Fecha de retirada', 'day', ({ retiredOn }) => retiredOn],
  ['Motivo de retirada', 'text', ({ retireReason }) => retireReason && RETIRE_NAMES[retireReason]],
  ['Nombre en la web', 'text', ({ productName }) => productName],
]

async function* pagesOf(req: PayloadRequest, where: SQL): AsyncIterable<Exported[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: Exported[] = await query<Exported>(
      req,
      sql`select id, state, code, kind, size, brand, price_cents::int as "priceCents", cost_cents::int as "costCents",
            on_sale_on as "onSaleOn", sold_on as "soldOn", sold_cents::int as "soldCents",
            retired_on as "retiredOn", retire_reason as "retireReason",
            (select name from products where garment_id = garments.id) as "productName",
            (select json_build_object('number', number, 'date', date,
                'boughtOn', case when status = 'aceptada' then settled_on end,
                'document', (select max(document.number) from payments join purchase_documents document on payment_id = payments.id
                             where valuation_id = bag.id and voided_at is null))
              from valuations bag where bag.id = valuation_id) as bag
          from (select * from garments where id > ${after} and ${where} order by id limit ${ROWS_AT_ONCE}) garments
          order by id`,
    )
    yield rows
    after = rows.length === ROWS_AT_ONCE ? rows.at(-1)?.id : undefined
  }
}

/** A row a garment, as it is today. A cost that is unknown is an empty cell, and so is its margin. */
export function garmentSpreadsheet(req: PayloadRequest, where: SQL = sql`true`): LongSpreadsheet {
  return longSpreadsheet(KIND_NAMES.garments.title, COLUMNS, pagesOf(req, where))
}
