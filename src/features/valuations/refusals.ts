import { refusalsFrom } from '@/domain/refusal'
import { OBSTACLES } from '@/domain/valuation/obstacles'

export const refusal = refusalsFrom({
  ...OBSTACLES,
  not_found: { text: 'Valoración no encontrada' },
  unknown_client: { text: 'Ese cliente ya no existe: selecciona otro', field: 'client' },
  unknown_code: { text: 'Ese código ya no existe: selecciona otro', field: 'code' },
  unknown_line: { text: 'Esa línea ya se ha eliminado' },
  no_channel: { text: 'Indica por dónde ha respondido la familia', field: 'channel' },
})
