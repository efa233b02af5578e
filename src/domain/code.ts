import { z } from 'zod'

import { WHOLE_BP } from './money'
import { typedText } from './schemas'
import { fold } from './search'

const BAD_CODE = 'El código debe tener formato: 2 letras mayúsculas + 1 número (ej: BB2)'
const BAD_RATE = 'El porcentaje debe ser un número entre 0 y 1'

/** A code names a kind of garment and the share of its price that the family is paid. */
export const codeRules = {
  code: typedText(40, BAD_CODE)
    .toUpperCase()
    .regex(/^[A-Z]{2}\d$/, BAD_CODE),
  costBp: z.int(BAD_RATE).min(0, BAD_RATE).max(WHOLE_BP, BAD_RATE),
  label: typedText(80, 'La etiqueta es obligatoria'),
}

export function codeSearchText({ code, label }: { code?: string; label?: string }): string {
  return fold([code, label].join(' '))
}
