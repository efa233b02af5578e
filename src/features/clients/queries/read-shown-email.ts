import type { Payload } from 'payload'

import { shownEmail } from '@/domain/client-email'
import type { Client } from '@/payload-types'
import { idOf } from '@/platform/database/relation'

/** For Payload's own screens, which read a client without its account. */
export async function readShownEmail(payload: Payload, { email, account }: Client): Promise<string | null> {
  const user = account
    ? await payload.findByID({
        collection: 'users',
        id: idOf(account),
        select: { email: true },
        disableErrors: true,
      })
    : null
  return shownEmail({ email, account: user })
}
