'use client'

import { Ticket } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { Dialog } from '@/ui/dialog'
import { useAction } from '@/ui/site/use-action'

import type { Target } from '../queries/view'
import type { OfferTexts } from '../texts/texts'
import { takeCreditAction } from './actions'
import { OptionButton } from './option-button'

interface Terms {
  version: number
  label: string
  detail: string
  confirmText: string
}

interface Props {
  target: Target
  credit: Terms
  words: OfferTexts['credit']['buttons']
}

/** It pays at once, and the family cannot take it back by itself, so it asks first. */
export function CreditOption({ target, credit, words }: Props): ReactNode {
  const [busy, run] = useAction()
  // What the family confirms is the offer that it saw when it asked.
  const [asked, setAsked] = useState<Terms | null>(null)
  const close = (): void => {
    setAsked(null)
  }
  return (
    <>
      <OptionButton
        icon={Ticket}
        label={credit.label}
        detail={credit.detail}
        chosen={false}
        disabled={busy}
        onChoose={() => {
          setAsked(credit)
        }}
      />
      {asked && (
        <Dialog title={words.confirmTitle} onClose={close}>
          <p className="text-ink-soft">{asked.confirmText}</p>
          <div className="grid gap-3 sm:flex sm:justify-end">
            <button type="button" className="button button--quiet" onClick={close}>
              {words.cancel}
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
