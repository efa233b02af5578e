import type { CollectionBeforeChangeHook } from 'payload'

import { messageSearchText } from '@/domain/contact'
import type { Message } from '@/payload-types'

export const deriveMessageSearch: CollectionBeforeChangeHook<Message> = ({ data }) => ({
  ...data,
  search: messageSearchText(data),
})
