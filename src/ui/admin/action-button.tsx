'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useTransition } from 'react'

import type { Result } from '@/domain/result'

import { callServer } from '../call-server'
import { Button } from './button'
import { ConfirmButton } from './confirm-button'

interface Props {
  /** A server action, already bound to its input, that answers with what to tell staff. */
  action: () => Promise<Result<string>>
  /** With these it asks first. */
  question?: string
  explanation?: ReactNode
  destroys?: boolean
  look?: 'danger'
  confirm?: string
  /** What it says meanwhile. */
  busy?: string
  children: string
}

export function ActionButton({ action, question, busy, children, ...asking }: Props): ReactNode {
  const [working, startWorking] = useTransition()
  async function run(): Promise<void> {
    const result = await callServer(action)
    if (result.ok) toast.success(result.value)
    else toast.error(result.message)
  }

  return question ? (
    <ConfirmButton confirm={children} {...asking} question={question} confirming={busy} onConfirm={run}>
      {children}
    </ConfirmButton>
  ) : (
    <Button
      disabled={working}
      onClick={() => {
        startWorking(run)
      }}
    >
      {(working && busy) || children}
    </Button>
  )
}
