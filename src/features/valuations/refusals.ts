import { refusalsFrom } from '@/domain/refusal'
import { OBSTACLES } from '@/domain/valuation/obstacles'

export const refusal = refusalsFrom({
  ...OBSTACLES,
  not_found: { text: 'Valoración no encontrada' },
  unknown_client: { text: 'Ese cliente ya no existe: selecciona otro', field: 'client' },
  unknown_code: { text: 'Ese código ya no existe: selecciona otro', field: 'code' },
  unknown_line: { text: 'Esa línea ya se ha eliminado' },
  no_client: { text: 'Selecciona un cliente', field: 'client' },
  no_tags: { text: 'Esta valoración no tiene líneas de las que sacar etiquetas' },
  link_expired: { text: 'El enlace privado de esta valoración ha caducado' },
  paid_in_future: { text: 'La fecha no puede ser futura: marca el pago cuando esté hecho', field: 'paidOn' },
  paid_before_bag: { text: 'El pago no puede ser anterior a la entrega de la bolsa', field: 'paidOn' },
  payment_undone: {
    text: 'Ese pago llegó a anotarse y después se ha anulado. Mira su historial antes de repetirlo',
  },
  no_email: { text: 'Esta familia no tiene email: añádelo en su ficha' },
  no_channel: { text: 'Indica por dónde ha respondido la familia', field: 'channel' },
})
