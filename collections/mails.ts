import { VALUATION_MAILS } from '@/domain/mail/kinds'

import { allow, nobody } from '../access/rules'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { tally } from './fields/number'

/** The outbox. A job sends each message; this is what staff see of it. */
export const Mails = defineCollection({
  slug: 'mails',
  defaultSort: '-id',
  admin: { hidden: true },
  access: allow({ read: 'configure' }),
  fields: [
    { name: 'to', type: 'text', required: true },
    { name: 'subject', type: 'text', required: true },
    // Encrypted, because it may hold a sign-in link, and erased once sent. Empty when there is a `kind`.
    { name: 'content', type: 'text', maxLength: 1_000_000, access: { read: nobody } },
    {
      name: 'status',
      type: 'select',
      options: ['queued', 'sent', 'failed', 'expired'],
      required: true,
      defaultValue: 'queued',
      index: true,
    },
    tally('attempts'),
    { name: 'lastError', type: 'text' },
    // After this its link is dead, and sending it would only confuse.
    { name: 'expiresAt', type: 'date' },
    flag('sample'),
    // Whom and what it is about. An address can change, and erasure must still find the message.
    { name: 'client', type: 'relationship', relationTo: 'clients' },
    { name: 'account', type: 'relationship', relationTo: 'users' },
    { name: 'message', type: 'relationship', relationTo: 'messages' },
    { name: 'valuation', type: 'relationship', relationTo: 'valuations' },
    // What it has to tell of that valuation, and under which version of the offer. It is written as it leaves.
    { name: 'kind', type: 'select', options: [...VALUATION_MAILS] },
    { name: 'tellsVersion', type: 'number' },
  ],
})
