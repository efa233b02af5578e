import type { Ending, Filter, TrackerStep } from '@/domain/valuation/progress'
import type { Status } from '@/domain/valuation/state'

export const STATUS_NAMES: Record<Status, string> = {
  pendiente: 'Recibida',
  pendiente_valorar: 'Prendas recibidas',
  en_valoracion: 'En valoración',
  valorada_pendiente_aceptacion: 'Pendiente Aceptación',
  aceptada: 'Aceptada',
  rechazada_por_usuario: 'Rechazada por el cliente',
  rechazada: 'Sin prendas aceptadas',
  caducada: 'Caducada',
}

export const DETAIL_STATUS_NAMES: Record<Status, string> = {
  ...STATUS_NAMES,
  valorada_pendiente_aceptacion: 'Resumen Listo',
}

export const TRACKER_NAMES: Record<TrackerStep, string> = {
  pendiente: 'Solicitud recibida',
  pendiente_valorar: 'Prendas recibidas registradas',
  en_proceso: 'Valorando prendas',
  en_valoracion: 'Valoración en progreso',
  valorada_pendiente_aceptacion: 'Enviada para aceptación',
  aceptada: 'Cliente acepta valoración',
  pagada: 'Pago realizado',
}

export const ENDING_NAMES: Record<Ending, string> = {
  rechazada_por_usuario: 'Terminó aquí: la familia rechazó la oferta.',
  rechazada: 'Terminó aquí: no se aceptó ninguna prenda.',
  caducada: 'Terminó aquí: la familia no respondió a tiempo.',
  sin_cobro: 'Terminó aquí: se cerró sin que la familia cobrara.',
}

export type StaffFilter = Filter | 'por_pagar' | 'pagada'

export const FILTER_NAMES: Record<StaffFilter, string> = {
  todos: 'Todos los estados',
  pendiente: 'Por valorar',
  en_proceso: 'En valoración',
  valorada_pendiente_aceptacion: 'Pendiente Aceptación',
  necesita_decision: 'Necesita decisión',
  aceptada: 'Aceptadas',
  por_pagar: 'Por pagar',
  pagada: 'Pagadas',
  rechazada_por_usuario: 'Rechazadas o caducadas',
}

export const LIST_BROKEN = 'No se pudieron cargar las valoraciones'
export const NO_METHOD = 'Sin elegir'
export const NO_CLIENT = 'Sin cliente'
