import { formatDay } from '../days'
import { formatEuros } from '../money'
import type { Garment, RetireReason, State, VoidReason } from './garment'
import { garmentNumber } from './number'

export const STATE_NAMES: Record<State, string> = {
  pendiente: 'Aún de la familia',
  a_la_venta: 'A la venta',
  reservada: 'Reservada',
  vendida: 'Vendida',
  retirada: 'Retirada',
  anulada: 'Anulada',
}

export const RETIRE_NAMES: Record<RetireReason, string> = {
  donada: 'Donada',
  estropeada: 'Estropeada',
  perdida: 'Perdida',
}

export const VOID_NAMES: Record<VoidReason, string> = {
  linea: 'se quitó de su valoración',
  oferta: 'su oferta no se aceptó, y la ropa es de la familia',
  bolsa: 'se eliminó su valoración',
  producto: 'se eliminó su producto',
  error: 'se añadió por error',
}

export const EVENT_NAMES = {
  make: 'Alta',
  accept: 'Puesta a la venta',
  suspend: 'A la espera de la oferta',
  void: 'Anulada',
  follow: 'Corregida con su línea',
  describe: 'Datos cambiados',
  reprice: 'Precio cambiado',
  markDown: 'Rebajada',
  undoMarkdown: 'Rebaja deshecha',
  print: 'Etiqueta impresa',
  list: 'Al catálogo',
  hold: 'Reservada',
  release: 'Reserva terminada',
  sell: 'Vendida',
  undoSale: 'Venta deshecha',
  return: 'Devuelta',
  retire: 'Retirada',
  undoRetire: 'Retirada deshecha',
}
export type EventKind = keyof typeof EVENT_NAMES

type Named = Pick<Garment, 'kind' | 'productName'>

export function garmentName({ kind, productName }: Named): string {
  return productName ?? kind ?? 'Prenda'
}

/** `G0000042 (Pantalón)`, for a sentence about it. */
export function mention(garment: Named & { id: number }): string {
  return `${garmentNumber(garment.id)} (${garmentName(garment)})`
}

type Shown = Omit<Garment, 'costCents'>

const SITUATIONS: Record<State, (garment: Shown) => string> = {
  pendiente: () => 'todavía es de la familia: su oferta no está aceptada',
  a_la_venta: () => 'está a la venta',
  reservada: ({ heldFor, heldUntil }) =>
    `está reservada${heldFor ? ` para ${heldFor}` : ''} hasta el ${formatDay(heldUntil ?? '')}`,
  vendida: ({ soldOn, soldCents }) =>
    `ya se vendió el ${formatDay(soldOn ?? '')} por ${formatEuros(soldCents ?? 0)}`,
  retirada: ({ retiredOn, retireReason }) =>
    `se retiró el ${formatDay(retiredOn ?? '')}: ${retireReason ?? ''}`,
  anulada: ({ voidReason }) => `está anulada: ${VOID_NAMES[voidReason ?? 'linea']}`,
}

/** What has become of it, as a sentence. It is also why a step cannot be taken from there. */
export function situationOf(garment: Shown): string {
  return `${mention(garment)} ${SITUATIONS[garment.state](garment)}`
}
