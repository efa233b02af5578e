import { Refusal, refusalsFrom, translatedTable } from '@/domain/refusal'
import { type Obstacle, OBSTACLES } from '@/domain/valuation/obstacles'
import type { Actor } from '@/shop/actor'

import { familyRefusals } from './texts/refusals'

export const refusal = refusalsFrom({
  ...OBSTACLES,
  ...translatedTable(familyRefusals, OBSTACLES),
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

/** Where an obstacle's own text speaks to the family. */
const TO_STAFF: Partial<Record<Obstacle, string>> = {
  stale_offer:
    'La oferta se ha corregido mientras tanto. Revisa la nueva con la familia antes de anotar su respuesta',
}

export function refusalTo({ as }: Actor, obstacle: Obstacle): Refusal {
  const text = as === 'family' ? undefined : TO_STAFF[obstacle]
  return text ? new Refusal(obstacle, text) : refusal(obstacle)
}
