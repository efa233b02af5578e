import type { ZodType } from 'zod'

import { ruledNumber } from './number'

type Options = Parameters<typeof ruledNumber>[1]

/** Cents, typed and shown as euros. */
export function price(rule: ZodType, field: Options): ReturnType<typeof ruledNumber> {
  return ruledNumber(rule, {
    ...field,
    admin: {
      ...field.admin,
      disableListFilter: true,
      components: { Field: '/ui/admin/price-field#PriceField', Cell: '/ui/admin/price-field#PriceCell' },
    },
  })
}
