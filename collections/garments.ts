import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import { RETIRE_REASONS, STATES, VOID_REASONS } from '@/domain/garment/garment'
import { EVENT_NAMES } from '@/domain/garment/names'

import { allow, needs } from '../access/rules'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { day } from './fields/text'

/** `GarmentRow` says what each field means. Use cases write them in SQL, because a bag moves hundreds at once. */
export const Garments = defineCollection({
  slug: 'garments',
  typescript: { interface: 'GarmentDocument' },
  defaultSort: 'id',
  admin: { hidden: true },
  access: allow({ read: 'serve' }),
  indexes: [{ fields: ['state', 'onSaleOn'] }, { fields: ['kind', 'size', 'state'] }],
  fields: [
    { name: 'state', type: 'select', options: [...STATES], required: true },
    flag('owned', { defaultValue: true }),
    flag('sample'),
    { name: 'valuation', type: 'relationship', relationTo: 'valuations' },
    { name: 'line', type: 'relationship', relationTo: 'valuation-lines' },

    { name: 'code', type: 'text' },
    { name: 'kind', type: 'text' },
    { name: 'size', type: 'select', options: [...SIZES] },
    { name: 'brand', type: 'text' },
    { name: 'condition', type: 'select', options: [...CONDITIONS] },
    { name: 'ownFields', type: 'text' },
    { name: 'search', type: 'text' },

    { name: 'priceCents', type: 'number', required: true },
    { name: 'fullPriceCents', type: 'number', required: true },
    { name: 'beforeCents', type: 'number' },
    { name: 'pastPrices', type: 'json' },
    { name: 'costCents', type: 'number', access: { read: needs('pay') } },

    day('onSaleOn', { index: true }),
    day('soldOn', { index: true }),
    { name: 'soldCents', type: 'number' },
    day('retiredOn'),
    { name: 'retireReason', type: 'select', options: [...RETIRE_REASONS] },
    { name: 'voidReason', type: 'select', options: [...VOID_REASONS] },
    day('heldUntil'),
    { name: 'heldName', type: 'text' },
    { name: 'heldClient', type: 'relationship', relationTo: 'clients' },

    day('taggedOn'),
    flag('tagDue'),
    flag('relist'),
  ],
})

/** A garment's history, which only grows. */
export const GarmentEvents = defineCollection({
  slug: 'garment-events',
  defaultSort: 'id',
  timestamps: false,
  admin: { hidden: true },
  access: allow({ read: 'serve' }),
  fields: [
    { name: 'garment', type: 'relationship', relationTo: 'garments', required: true },
    { name: 'kind', type: 'select', options: Object.keys(EVENT_NAMES), required: true },
    { name: 'at', type: 'date', required: true },
    day('day', { required: true }),
    { name: 'cents', type: 'number' },
    { name: 'detail', type: 'text' },
    { name: 'user', type: 'relationship', relationTo: 'users' },
    // The name as it was then, which outlives the account.
    { name: 'who', type: 'text', required: true },
    { name: 'uid', type: 'text' },
    { name: 'undo', type: 'json' },
  ],
})
