import { AGE_SIZES } from '@/domain/catalogue/sizes'

import { allow } from '../access/rules'
import { defineCollection } from './define'
import { flag } from './fields/flag'

/** «Avísame». A row is one thing that an address waits for: a size, or whatever fits a child. */
export const Alerts = defineCollection({
  slug: 'alerts',
  admin: { hidden: true },
  access: allow({}),
  indexes: [
    { fields: ['email', 'size'], unique: true },
    { fields: ['email', 'birthMonth'], unique: true },
  ],
  fields: [
    { name: 'email', type: 'text', required: true },
    // The key of the mailed links. An address's rows share it, so that an old mail unsubscribes from them all.
    { name: 'token', type: 'text', required: true, index: true },
    { name: 'size', type: 'select', options: AGE_SIZES },
    { name: 'birthMonth', type: 'text' },
    // Asked for on a Basque page. The language of the address's client, if it has one, comes first.
    flag('inBasque'),
    { name: 'askedAt', type: 'date', required: true },
    { name: 'confirmedAt', type: 'date' },
    // When the last weekly mail left.
    { name: 'mailedAt', type: 'date' },
    flag('sample'),
  ],
})
