import type { ReactNode } from 'react'

import type { Day } from '@/domain/days'
import { useTexts } from '@/features/website/site/current-locale'
import { Card } from '@/ui/site/card'
import { NeedsScript } from '@/ui/site/without-script'

import type { LeftoversView, Target } from '../queries/view'
import { offerTexts } from '../texts/texts'
import { LeftoversChoice } from './leftovers-choice'
import { PlainLeftovers } from './plain-forms'

interface Props {
  target: Target
  leftovers: LeftoversView
  today: Day
}

export function LeftoversCard({ target, leftovers, today }: Props): ReactNode {
  const words = useTexts(offerTexts).leftovers
  const { shelf, wholeBag, counted, returnedCount, recycledCount, choice, collectBy } = leftovers
  const told = (part: keyof typeof words.uncounted, count: number): string | false =>
    count > 0 && (counted ? words[part]({ count }) : words.uncounted[part])
  const story = [told('waiting', shelf), told('returned', returnedCount), told('recycled', recycledCount)]
  const deadline =
    collectBy && choice !== 'reciclar'
      ? words[collectBy < today ? 'late' : 'deadline']({ day: collectBy })
      : ''
  const shown = { target, leftovers, deadline }

  return (
    <Card title={wholeBag ? words.wholeBagTitle : words.title}>
      <p className="text-ink-soft">{story.filter(Boolean).join(' ')}</p>
      {shelf > 0 && (
        <NeedsScript otherwise={<PlainLeftovers {...shown} />}>
          <LeftoversChoice {...shown} words={words.buttons} />
        </NeedsScript>
      )}
    </Card>
  )
}
