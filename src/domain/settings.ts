import { z } from 'zod'

import { WHOLE_BP } from './money'
import { typedWhole } from './schemas'

const BAD_FACTOR = 'El factor debe ser un número mayor que 0 y no mayor que 1'
const BAD_DAYS = 'El plazo debe ser un número entero de días, entre 1 y 365'
const BAD_MARKDOWN = 'La rebaja debe ser un número entero entre 1 y 90'
const BAD_STEP = 'El redondeo debe estar entre 0,01 € y 10,00 €'

export const settingsRules = {
  markdownPercent: typedWhole({ min: 1, max: 90 }, { invalid: BAD_MARKDOWN, tooBig: BAD_MARKDOWN }),
  markdownStepCents: z.int(BAD_STEP).min(1, BAD_STEP).max(1_000, BAD_STEP),
  netFactorBp: z.int(BAD_FACTOR).min(1, BAD_FACTOR).max(WHOLE_BP, BAD_FACTOR),
  days: typedWhole({ min: 1, max: 365 }, { invalid: BAD_DAYS, tooBig: BAD_DAYS }),
}
