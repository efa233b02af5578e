import type { Topic } from './contact'
import type { Reason } from './explanation'
import type { Action } from './lifecycle'
import { type Channel, type LeftoverChoice, METHODS, type PaymentGap, type PaymentMethod } from './state'

/** `makeProduct` is only in older histories. */
export type HistoryKind = Exclude<Action, 'delete'> | 'receive' | 'merge' | 'makeProduct'

/** What history calls each thing that can happen. */
export const HISTORY_NAMES: Record<HistoryKind, string> = {
  receive: 'Bolsa recibida',
  edit: 'Datos modificados',
  addLine: 'Línea añadida',
  editLine: 'Línea modificada',
  deleteLine: 'Línea eliminada',
  describeLine: 'Talla o estado de una línea',
  makeProduct: 'Producto creado',
  explain: 'Motivos y mensaje',
  note: 'Notas guardadas',
  send: 'Oferta enviada',
  closeEmpty: 'Cerrada sin prendas aceptadas',
  accept: 'Oferta aceptada',
  reject: 'Oferta rechazada',
  correct: 'Oferta retirada para corregirla',
  expire: 'Cerrada sin respuesta',
  reopen: 'Reabierta',
  chooseMethod: 'Forma de pago elegida',
  giveAccount: 'Cuenta bancaria guardada',
  pay: 'Pagada',
  payInCredit: 'Pagada con vale',
  joinBatch: 'Incluida en una remesa',
  leaveBatch: 'Remesa cancelada',
  payInBatch: 'Pagada en una remesa',
  undoPayment: 'Pago anulado',
  returnTransfer: 'Transferencia devuelta por el banco',
  distrustAccount: 'El banco devolvió otra transferencia a su cuenta',
  writeOff: 'Cerrada sin cobro',
  undoWriteOff: 'Vuelve a estar pendiente de pago',
  chooseLeftovers: 'Decisión sobre las prendas',
  handBack: 'Prendas entregadas',
  recycle: 'Prendas recicladas',
  undoHandOver: 'Salida deshecha',
  openWhatsApp: 'WhatsApp abierto',
  markTold: 'Familia avisada',
  remind: 'Recordatorio por email',
  mailResult: 'Aviso enviado por email',
  renewLink: 'Enlace privado anulado y sustituido',
  merge: 'Clientes fusionados',
}

/** Signs the history of a family that acts through its private link, or whose name has been erased. */
export const BY_FAMILY = 'La familia'

/** Signs the payments and the history that an import writes. */
export const BY_IMPORT = 'Importación'

export const CHANNEL_NAMES: Record<Channel, string> = {
  web: 'Web',
  enlace: 'Enlace privado',
  mostrador: 'Mostrador',
  whatsapp: 'WhatsApp',
  telefono: 'Teléfono',
}

export const METHOD_NAMES = Object.fromEntries(
  Object.entries(METHODS).map(([method, { name }]) => [method, name]),
) as Record<PaymentMethod, string>

export const GAP_NAMES: Record<PaymentGap, string> = {
  no_method: 'Sin elegir',
  no_account: 'Falta el IBAN',
  no_holder: 'Falta el titular',
  returned_iban: 'IBAN con una devolución',
  cash_limit: 'Demasiado para efectivo',
}

export const LEFTOVER_NAMES: Record<LeftoverChoice, string> = {
  sin_decidir: 'Sin decidir',
  recoger: 'Recoger',
  reciclar: 'Reciclar',
}

export const REASON_NAMES: Record<Reason, string> = {
  stain: 'Mancha',
  wear: 'Desgaste',
  size: 'Talla',
  season: 'Temporada',
  surplus: 'Ya hay muchas',
}

export const TOPIC_NAMES: Record<Topic, string> = {
  received: 'Bolsa recibida',
  offer: 'Oferta',
  nothing: 'Ninguna prenda aceptada',
  answerReminder: 'Recordar la oferta',
  collectReminder: 'Recordar la recogida',
  paid: 'Pago hecho',
  returned: 'Transferencia devuelta',
}

/** A spreadsheet gives only the day on which a bag came, so that entry of its history has no hour. */
export function hasHour({ kind, who }: { kind: HistoryKind; who: string }): boolean {
  return kind !== 'receive' || who !== BY_IMPORT
}
