import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import { codeRules } from '@/domain/code'
import { priceCentsSchema, quantitySchema } from '@/domain/valuation/inputs'
import { OPEN } from '@/domain/valuation/state'

import { staffEyesOnly } from '../access/field-rules'
import { allow, staffOrSeller } from '../access/rules'
import { priceLine, updateTotals } from '../hooks/valuation-lines'
import { defineCollection } from './define'
import { ruledNumber, tally } from './fields/number'

export const ValuationLines = defineCollection({
  slug: 'valuation-lines',
  defaultSort: 'id',
  admin: { hidden: true },
  access: allow({
    read: staffOrSeller('serve', 'valuation.client.account', { 'valuation.status': { not_in: [...OPEN] } }),
  }),
  hooks: { beforeChange: [priceLine], afterChange: [updateTotals], afterDelete: [updateTotals] },
  fields: [
    { name: 'uid', type: 'text', required: true, unique: true, access: staffEyesOnly },
    { name: 'valuation', type: 'relationship', relationTo: 'valuations', required: true },
    ruledNumber(priceCentsSchema, { name: 'priceCents', access: staffEyesOnly }),
    ruledNumber(quantitySchema, { name: 'quantity' }),

    // Copies, not a relationship: editing or deleting a code never reprices a line.
    { name: 'code', type: 'text', required: true, access: staffEyesOnly },
    { name: 'label', type: 'text', required: true },
    ruledNumber(codeRules.costBp, { name: 'costBp', access: staffEyesOnly }),

    tally('grossCents', { access: staffEyesOnly }),
    tally('netCents', { access: staffEyesOnly }),
    tally('payoutCents'),

    { name: 'size', type: 'select', options: [...SIZES] },
    { name: 'condition', type: 'select', options: [...CONDITIONS] },
    { name: 'product', type: 'relationship', relationTo: 'products', access: staffEyesOnly },
  ],
})
