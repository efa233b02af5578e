'use client'

import type { ReactNode } from 'react'

import { useAction } from '@/ui/site/use-action'

import { texts } from '../texts/es'
import { cancelEmailChangeAction } from './actions'

const words = texts.pendingEmail
const NOTICE = 'bg-honey-soft rounded-xl px-4 py-3 wrap-anywhere'

export function PendingEmail({ email }: { email: string }): ReactNode {
  const [busy, run] = useAction()
  return (
    <div className={`${NOTICE} grid justify-items-start`}>
      <p role="status">{words.waiting(email)}</p>
      <button
        type="button"
        className="link min-h-11 cursor-pointer"
        disabled={busy}
        onClick={() => {
          run(() => cancelEmailChangeAction({ email }), words.cancelled(email))
        }}
      >
        {words.cancel}
      </button>
    </div>
  )
}

/** Above a form that sets a password. */
export function PendingEmailWarning({ email }: { email?: string }): ReactNode {
  return email && <p className={NOTICE}>{words.warning(email)}</p>
}
