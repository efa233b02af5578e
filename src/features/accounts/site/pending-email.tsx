import type { ReactNode } from 'react'

import { useTexts } from '@/features/website/site/current-locale'
import { ActionButton } from '@/ui/site/action-button'

import { accountTexts } from '../texts/texts'
import { cancelEmailChangeAction } from './actions'

const NOTICE = 'bg-honey-soft rounded-xl px-4 py-3 wrap-anywhere'

export function PendingEmail({ email }: { email?: string }): ReactNode {
  const words = useTexts(accountTexts).pendingEmail
  if (!email) return null
  return (
    <div className={`${NOTICE} grid justify-items-start`}>
      <p role="status">{words.waiting({ email })}</p>
      <ActionButton
        action={cancelEmailChangeAction.bind(null, { email })}
        done={words.cancelled({ email })}
        className="link min-h-11 cursor-pointer"
      >
        {words.cancel}
      </ActionButton>
    </div>
  )
}

/** Above a form that sets a password. */
export function PendingEmailWarning({ email }: { email?: string }): ReactNode {
  const words = useTexts(accountTexts).pendingEmail
  return email && <p className={NOTICE}>{words.warning({ email })}</p>
}
