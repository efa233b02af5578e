import { z } from 'zod'

import { WHOLE_BP } from './money'
import { typedWhole } from './schemas'

const BAD_FACTOR = 'El factor debe ser un número mayor que 0 y no mayor que 1'
const BAD_DAYS = 'El plazo debe ser un número entero de días, entre 1 y 365'

export const settingsRules = {
  netFactorBp: z.int(BAD_FACTOR).min(1, BAD_FACTOR).max(WHOLE_BP, BAD_FACTOR),
  days: typedWhole({ min: 1, max: 365 }, { invalid: BAD_DAYS, tooBig: BAD_DAYS }),
}
