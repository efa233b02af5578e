'use client'

import { toast } from '@payloadcms/ui'
import { MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'

import type { Result } from '@/domain/result'
import type { Sheet } from '@/features/valuations/queries/read-sheet'
import { TabLink } from '@/ui/admin/tab-link'
import { callServer } from '@/ui/call-server'

import type { Draft } from '../queries/whatsapp-drafts'
import { whatsAppOpenedAction } from './actions'

interface Props {
  id: number
  draft: Draft
  primary?: boolean
  /** How the screen makes the call, when it wants the sheet that comes back. */
  send?: (call: () => Promise<Result<Sheet>>) => Promise<Result<Sheet>>
  children: string
}

/** A real link, so that one tap opens WhatsApp whatever becomes of the note in the history. */
export function WhatsAppButton({
  id,
  draft: { topic, href },
  primary,
  send = callServer,
  children,
}: Props): ReactNode {
  async function note(): Promise<void> {
    const result = await send(() => whatsAppOpenedAction({ id, topic }))
    if (!result.ok) toast.error(result.message)
  }

  return (
    <TabLink href={href} primary={primary} onClick={() => void note()}>
      <MessageCircle size={18} aria-hidden />
      <span className="sr-only">WhatsApp: </span>
      {children}
    </TabLink>
  )
}
