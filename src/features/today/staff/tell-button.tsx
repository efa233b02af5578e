'use client'

import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

import type { Draft } from '@/features/notifications/queries/whatsapp-drafts'
import { WhatsAppButton } from '@/features/notifications/staff/whatsapp-button'
import { callServer } from '@/ui/call-server'

export function TellButton({ id, draft }: { id: number; draft: Draft }): ReactNode {
  const router = useRouter()
  return (
    <WhatsAppButton
      id={id}
      draft={draft}
      send={(call) =>
        callServer(call).finally(() => {
          router.refresh()
        })
      }
    >
      Avisar
    </WhatsAppButton>
  )
}
