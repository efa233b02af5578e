'use client'

import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'

import { HiddenUsername, PasswordInput } from '@/features/accounts/site/inputs'
import { Dialog } from '@/ui/dialog'
import { ActionForm, Submit } from '@/ui/site/action-form'
import { useHydrated } from '@/ui/use-hydrated'

import type { privacyTexts } from '../texts/texts'
import { askForOwnErasureAction } from './actions'

interface Props {
  email: string
  hasPassword: boolean
  /** When it would happen. */
  explanation: string
  words: typeof privacyTexts.es.erasure.asking
}

export function AskButton({ email, hasPassword, explanation, words }: Props): ReactNode {
  const [asking, setAsking] = useState(false)
  const toggle = (): void => {
    setAsking(!asking)
  }

  return (
    <div className="grid sm:justify-start">
      <button
        type="button"
        className="button button--quiet border-terra-deep text-terra-deep"
        disabled={!useHydrated()}
        onClick={toggle}
      >
        {words.ask}
      </button>
      {asking && (
        <Dialog title={words.question} onClose={toggle}>
          <p className="text-ink-soft">{explanation}</p>
          <ActionForm action={askForOwnErasureAction} onDone={() => toast.success(words.asked)}>
            <HiddenUsername email={email} />
            {hasPassword && <PasswordInput label={words.password} autoComplete="current-password" />}
            <div className="*:last:bg-terra-deep grid gap-3 sm:flex sm:justify-end">
              <button type="button" className="button button--quiet" onClick={toggle}>
                {words.cancel}
              </button>
              <Submit>{words.confirm}</Submit>
            </div>
          </ActionForm>
        </Dialog>
      )}
    </div>
  )
}
