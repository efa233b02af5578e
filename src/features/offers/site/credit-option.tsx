'use client'

import { Ticket } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { Dialog } from '@/ui/dialog'
import { useAction } from '@/ui/site/use-action'

import type { CreditView, Target } from '../queries/view'
import { texts } from '../texts/es'
import { takeCreditAction } from './actions'
import { OptionButton } from './option-button'

const words = texts.credit

/** It pays at once, and the family cannot take it back by itself, so it asks first. */
export function CreditOption({ target, credit }: { target: Target; credit: CreditView }): ReactNode {
  const [busy, run] = useAction()
  // What the family confirms is the offer that it saw when it asked.
  const [asked, setAsked] = useState<CreditView | null>(null)
  const close = (): void => {
    setAsked(null)
  }
  return (
    <>
      <OptionButton
        icon={Ticket}
        label={words.label(credit)}
        detail={words.detail(credit)}
        chosen={false}
        disabled={busy}
        onChoose={() => {
          setAsked(credit)
        }}
      />
      {asked && (
        <Dialog title={words.confirmTitle} onClose={close}>
          <p className="text-ink-soft">{words.confirmText(asked)}</p>
          <div className="grid gap-3 sm:flex sm:justify-end">
            <button type="button" className="button button--quiet" onClick={close}>
              {texts.answer.cancel}
            </button>
            <button
              type="button"
              className="button"
              onClick={() => {
                close()
                run(() => takeCreditAction({ ...target, version: asked.version }), words.done)
              }}
            >
              {words.confirm}
            </button>
          </div>
        </Dialog>
      )}
    </>
  )
}
