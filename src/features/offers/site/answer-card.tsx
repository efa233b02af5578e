import type { ReactNode } from 'react'

import type { Day } from '@/domain/days'
import { useTexts } from '@/features/website/site/current-locale'
import { Card } from '@/ui/site/card'
import { NeedsScript } from '@/ui/site/without-script'

import type { OfferView, Target } from '../queries/view'
import { offerTexts } from '../texts/texts'
import { AnswerButtons } from './answer-buttons'
import { creditAmounts } from './credit-amounts'
import { PlainAnswer } from './plain-forms'

export function AnswerCard({
  target,
  offer,
  today,
}: {
  target: Target
  offer: OfferView
  today: Day
}): ReactNode {
  const texts = useTexts(offerTexts)
  const words = texts.answer
  const { version, answerBy, amountCents, acceptedCount, credit } = offer
  return (
    <Card title={words.title} className="border-honey border-2">
      {/* On a phone the summary is screens away, and the offer may have just been corrected. */}
      <p className="text-xl font-semibold">{words.offer({ cents: amountCents, count: acceptedCount })}</p>
      {credit && <p>{texts.credit.offered(creditAmounts(credit))}</p>}
      <p className="text-ink-soft">
        {answerBy && answerBy >= today ? words.explanation({ day: answerBy }) : words.late}
      </p>
      <NeedsScript otherwise={<PlainAnswer target={target} offer={offer} />}>
        <AnswerButtons target={target} version={version} words={words.buttons} />
      </NeedsScript>
    </Card>
  )
}
