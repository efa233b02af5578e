import { SIZES } from '@/domain/catalogue/product'

import { allow } from '../access/rules'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { day } from './fields/text'

/** A count of what is on the rails. Only the newest can be open. */
export const Stocktakes = defineCollection({
  slug: 'stocktakes',
  typescript: { interface: 'StocktakeDocument' },
  timestamps: false,
  admin: { hidden: true },
  access: allow({ read: 'serve' }),
  fields: [
    // Empty for all sizes.
    { name: 'size', type: 'select', options: [...SIZES] },
    { name: 'startedAt', type: 'date', required: true },
    day('endedOn'),
    flag('sample'),
    { name: 'user', type: 'relationship', relationTo: 'users' },
    { name: 'who', type: 'text', required: true },
  ],
})

/** A garment that a stocktake has seen. */
export const Sightings = defineCollection({
  slug: 'sightings',
  timestamps: false,
  admin: { hidden: true },
  access: allow({ read: 'serve' }),
  indexes: [{ fields: ['stocktake', 'garment'], unique: true }],
  fields: [
    { name: 'stocktake', type: 'relationship', relationTo: 'stocktakes', required: true, index: false },
    { name: 'garment', type: 'relationship', relationTo: 'garments', required: true },
    // The scan that saw it first, which alone can take it back.
    { name: 'scan', type: 'text', required: true },
  ],
})
