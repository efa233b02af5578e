import type { Action } from './lifecycle'
import type { Channel, PaymentMethod } from './state'

export type HistoryKind = Exclude<Action, 'delete'> | 'receive'

/** What history calls each thing that can happen. */
export const HISTORY_LABELS: Record<HistoryKind, string> = {
  receive: 'Bolsa recibida',
  edit: 'Datos modificados',
  addLine: 'Línea añadida',
  editLine: 'Línea modificada',
  deleteLine: 'Línea eliminada',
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
  undoPayment: 'Pago anulado',
  writeOff: 'Cerrada sin cobro',
  undoWriteOff: 'Vuelve a estar pendiente de pago',
  chooseLeftovers: 'Decisión sobre las prendas',
  handBack: 'Prendas entregadas',
  recycle: 'Prendas recicladas',
}

export const CHANNEL_LABELS: Record<Channel, string> = {
  web: 'Web',
  enlace: 'Enlace privado',
  mostrador: 'Mostrador',
  whatsapp: 'WhatsApp',
  telefono: 'Teléfono',
}

export const METHOD_LABELS: Record<PaymentMethod, string> = {
  efectivo: 'Efectivo en tienda',
  transferencia: 'Transferencia bancaria',
}
