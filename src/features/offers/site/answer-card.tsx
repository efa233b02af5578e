'use client'

import { type ReactNode, useState } from 'react'

import type { Day } from '@/domain/days'
import { Dialog } from '@/ui/dialog'
import { Card } from '@/ui/site/card'
import { useAction } from '@/ui/site/use-action'

import type { OfferView, Target } from '../queries/view'
import { texts } from '../texts/es'
import { answerOfferAction } from './actions'

const words = texts.answer

export function AnswerCard({
  target,
  offer: { version, answerBy, amountCents, acceptedCount, credit },
  today,
}: {
  target: Target
  offer: OfferView
  today: Day
}): ReactNode {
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
    <Card title={words.title} className="border-honey border-2">
      {/* On a phone the summary is screens away, and the offer may have just been corrected. */}
      <p className="text-xl font-semibold">{words.offer(amountCents, acceptedCount)}</p>
      {credit && <p>{texts.credit.offered(amountCents, credit)}</p>}
      <p className="text-ink-soft">
        {answerBy && answerBy >= today ? words.explanation(answerBy) : words.late}
      </p>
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
    </Card>
  )
}
