'use client'

import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

import { WhatsAppButton } from '@/features/valuations/staff/whatsapp-button'
import type { Draft } from '@/features/valuations/whatsapp/drafts'
import { reach } from '@/ui/reach'

export function TellButton({ id, draft }: { id: number; draft: Draft }): ReactNode {
  const router = useRouter()
  return (
    <WhatsAppButton
      id={id}
      draft={draft}
      send={(call) =>
        reach(call).finally(() => {
          router.refresh()
        })
      }
    >
      Avisar
    </WhatsAppButton>
  )
}
