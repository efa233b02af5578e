import {
  allMovements,
  type Movement,
  MOVEMENT_NAMES,
  type MovementKind,
} from '@/features/credit/queries/movements'
import { cell } from '@/platform/spreadsheet/cells'

import type { Exporter } from './importer'

const words = { write: cell.text }
const amount = { write: cell.cents }

const columns = {
  id: { title: 'Número', type: { write: cell.integer } },
  date: { title: 'Fecha', type: { write: cell.day } },
  code: { title: 'Cliente', type: words },
  name: { title: 'Nombre', type: words },
  kind: { title: 'Movimiento', type: { write: (kind: MovementKind) => cell.text(MOVEMENT_NAMES[kind]) } },
  amountCents: { title: 'Importe', type: amount },
  bonusCents: { title: 'De ello, bonificación', type: amount },
  reference: { title: 'Valoración', type: words },
  undoes: { title: 'Anula el número', type: { write: cell.integer } },
  reason: { title: 'Motivo', type: words },
  madeBy: { title: 'Anotado por', type: words },
}

export const credit: Exporter<Pick<Movement, keyof typeof columns>> = { columns, list: allMovements }
