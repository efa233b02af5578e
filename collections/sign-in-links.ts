import { LINK_KINDS } from '@/domain/account'

import { allow } from '../access/rules'
import { defineCollection } from './define'

/** One-time links. Only a hash of each is kept, and spending one deletes it. */
export const SignInLinks = defineCollection({
  slug: 'sign-in-links',
  admin: { hidden: true },
  access: allow({}),
  fields: [
    { name: 'kind', type: 'select', options: [...LINK_KINDS], required: true },
    { name: 'user', type: 'relationship', relationTo: 'users' },
    // The address that an `email_change` link was sent to.
    { name: 'newEmail', type: 'text' },
    { name: 'tokenHash', type: 'text', required: true, unique: true },
    { name: 'expiresAt', type: 'date', required: true },
  ],
})
