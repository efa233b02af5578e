import type { Day } from '@/domain/days'
import { MAX_NUMBER } from '@/domain/numbering'
import { typedLines } from '@/domain/schemas'
import { LIMITS } from '@/domain/valuation/amounts'
import { METHOD_NAMES } from '@/domain/valuation/names'
import { SENT, type Status } from '@/domain/valuation/state'
import { DETAIL_STATUS_NAMES, STATUS_NAMES } from '@/features/valuations/staff/names'
import { cell } from '@/platform/spreadsheet/cells'
import {
  choice,
  type ColumnType,
  euros,
  pastDay,
  text,
  tidyLine,
  whole,
  yesNo,
} from '@/platform/spreadsheet/read/column-types'
import { keyOf } from '@/platform/spreadsheet/read/headers'
import { unreadable } from '@/platform/spreadsheet/read/numbers'
import type { Columns } from '@/platform/spreadsheet/read/read-records'

import { CLIENT_CODE_NAMES } from '../clients/columns'
import { MONEY_WORDS, paymentColumns, type PaymentFields } from '../payment-columns'

export interface ValuationFields extends PaymentFields {
  number: number
  date: Day
  /** A code, an e-mail address or a name. */
  client: string
  status: Status | 'pagada'
  receivedCount?: number
  acceptedCount?: number
  grossCents?: number
  netCents?: number
  payoutCents?: number
  paid?: boolean
  paidOn?: Day
  writtenOff?: boolean
  notes?: string
}

const client: ColumnType<string> = {
  reader:
    ({ header }) =>
    (value) => {
      const reference = tidyLine(value)
      // Another database's id 5 need not be C-000005.
      if (keyOf(header) === 'clienteid' && /^\d+$/.test(reference))
        throw unreadable('Un id no dice qué cliente es: añade la columna codigo_cliente o email')
      return reference
    },
  write: cell.text,
}

const status = choice<ValuationFields['status']>({
  pendiente: [STATUS_NAMES.pendiente],
  pendiente_valorar: [STATUS_NAMES.pendiente_valorar],
  en_valoracion: [STATUS_NAMES.en_valoracion, 'en_proceso'],
  [SENT]: [STATUS_NAMES[SENT], DETAIL_STATUS_NAMES[SENT], 'valorada', 'enviada'],
  aceptada: [STATUS_NAMES.aceptada, 'aceptado'],
  pagada: ['Pagada', 'pagado'],
  rechazada_por_usuario: [STATUS_NAMES.rechazada_por_usuario],
  rechazada: [STATUS_NAMES.rechazada],
  caducada: [STATUS_NAMES.caducada],
})

const garments = whole(0, LIMITS.received)

export const valuationColumns: Columns<ValuationFields> = {
  number: {
    title: 'Número',
    names: ['número de valoración', 'nº valoración', 'num', 'nº', 'n'],
    required: true,
    type: whole(1, MAX_NUMBER),
  },
  date: { title: 'Fecha', names: ['fecha de entrega'], required: true, type: pastDay },
  client: {
    title: 'Cliente',
    names: [
      ...CLIENT_CODE_NAMES,
      'Cliente',
      'email',
      'email del cliente',
      'nombre',
      'nombre del cliente',
      'cliente_id',
    ],
    required: true,
    type: client,
  },
  status: { title: 'Estado', required: true, type: status },
  receivedCount: {
    title: 'Prendas recibidas',
    names: ['num_prendas_recibidas', 'num_prendas_total', 'recibidas'],
    type: garments,
  },
  acceptedCount: {
    title: 'Prendas aceptadas',
    names: ['num_aceptadas', 'num_prendas_aceptadas', 'aceptadas'],
    type: garments,
  },
  grossCents: { title: 'Total con IVA', names: ['tot_con_iva', 'importe con IVA'], type: euros },
  netCents: { title: 'Total sin IVA', names: ['tot_sin_iva', 'importe sin IVA'], type: euros },
  payoutCents: {
    title: 'Pago Cliente',
    names: ['pago_total', 'pago total al cliente', 'importe_total', 'importe'],
    type: euros,
  },
  paid: { title: 'Pagada', names: ['pago_realizado', 'pagado'], type: yesNo },
  ...paymentColumns,
  paymentMethod: {
    ...paymentColumns.paymentMethod,
    type: choice({ ...MONEY_WORDS, vale: [METHOD_NAMES.vale] }),
  },
  paidOn: { title: 'Fecha de pago', type: pastDay },
  writtenOff: { title: 'Cerrada sin cobro', type: yesNo },
  notes: {
    title: 'Notas internas',
    names: ['notas', 'observaciones'],
    type: text(typedLines(LIMITS.notesLength), { multiline: true }),
  },
}
