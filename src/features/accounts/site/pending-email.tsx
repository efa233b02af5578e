'use client'

import type { ReactNode } from 'react'

import { ActionButton } from '@/ui/site/action-button'

import { texts } from '../texts/es'
import { cancelEmailChangeAction } from './actions'

const words = texts.pendingEmail
const NOTICE = 'bg-honey-soft rounded-xl px-4 py-3 wrap-anywhere'

export function PendingEmail({ email }: { email: string }): ReactNode {
  return (
    <div className={`${NOTICE} grid justify-items-start`}>
      <p role="status">{words.waiting(email)}</p>
      <ActionButton
        action={() => cancelEmailChangeAction({ email })}
        done={words.cancelled(email)}
        className="link min-h-11 cursor-pointer"
      >
        {words.cancel}
      </ActionButton>
    </div>
  )
}

/** Above a form that sets a password. */
export function PendingEmailWarning({ email }: { email?: string }): ReactNode {
  return email && <p className={NOTICE}>{words.warning(email)}</p>
}
