'use client'

import { type ReactNode, useState } from 'react'

import { Dialog } from '@/ui/dialog'
import { useAction } from '@/ui/site/use-action'

import type { Target } from '../queries/view'
import type { OfferTexts } from '../texts/texts'
import { answerOfferAction } from './actions'

interface Props {
  target: Target
  version: number
  words: OfferTexts['answer']['buttons']
}

export function AnswerButtons({ target, version, words }: Props): ReactNode {
  const [busy, run] = useAction()
  const [confirming, setConfirming] = useState(false)
  const toggle = (): void => {
    setConfirming(!confirming)
  }
  const accept = (): void => {
    run(() => answerOfferAction({ ...target, version, answer: 'accept' }), words.accepted)
  }
  const reject = (): void => {
    toggle()
    run(() => answerOfferAction({ ...target, version, answer: 'reject' }), words.rejected)
  }

  return (
    <>
      <div className="grid gap-3 sm:flex">
        <button type="button" className="button" disabled={busy} onClick={accept}>
          {words.accept}
        </button>
        <button type="button" className="button button--quiet" disabled={busy} onClick={toggle}>
          {words.reject}
        </button>
      </div>
      {confirming && (
        <Dialog title={words.confirmTitle} onClose={toggle}>
          <p className="text-ink-soft">{words.confirmText}</p>
          <div className="grid gap-3 sm:flex sm:justify-end">
            <button type="button" className="button button--quiet" onClick={toggle}>
              {words.cancel}
            </button>
            <button type="button" className="button bg-terra-deep" onClick={reject}>
              {words.confirm}
            </button>
          </div>
        </Dialog>
      )}
    </>
  )
}
