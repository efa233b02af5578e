import type { CollectionBeforeChangeHook } from 'payload'

import { fullName } from '@/domain/account'
import { fold, phoneDigits } from '@/domain/search'
import type { User } from '@/payload-types'

export const deriveUserSearch: CollectionBeforeChangeHook<User> = ({ data }) => ({
  ...data,
  search: fold([fullName(data), data.email, phoneDigits(data.phone ?? '')].join(' ')),
})
