'use client'

import type { ReactNode } from 'react'
import { toast } from 'sonner'

import { ActionForm } from './action-form'
import { type SaveEdits, useEdits } from './use-edits'

interface Props {
  stored: Record<string, string>
  save: SaveEdits<void>
  done: string
  children: ReactNode
}

/** A form over something that is stored, and that may be open on another device too. */
export function EditForm({ stored, save, done, children }: Props): ReactNode {
  const { boxes, send } = useEdits(stored, save)
  return (
    <div ref={boxes}>
      <ActionForm action={send} onDone={() => toast.success(done)}>
        {children}
      </ActionForm>
    </div>
  )
}
