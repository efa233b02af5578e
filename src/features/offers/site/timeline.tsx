import { Check, X } from 'lucide-react'
import type { ReactNode } from 'react'

import type { Milestone, TimelineStep } from '@/domain/valuation/progress'
import { useTexts } from '@/features/website/site/current-locale'

import { offerTexts } from '../texts/texts'

const ON_COURSE: Milestone[] = ['received', 'in_progress', 'summary', 'answer', 'paid']

function Step({ step: { milestone, done, on } }: { step: TimelineStep }): ReactNode {
  const texts = useTexts(offerTexts)
  const [Icon, colour] = ON_COURSE.includes(milestone) ? [Check, 'bg-sage-deep'] : [X, 'bg-terra-deep']
  return (
    <li className="before:bg-line relative flex min-h-14 gap-4 before:absolute before:top-8 before:bottom-1 before:left-[13px] before:w-0.5 last:min-h-0 last:before:hidden">
      <span
        className={`grid size-7 shrink-0 place-items-center rounded-full text-white ${done ? colour : 'border-ink/30 border-2 border-dashed'}`}
      >
        {done && <Icon size={15} strokeWidth={3} aria-hidden />}
      </span>
      <p className={done ? 'font-semibold' : 'text-ink-soft'}>
        {milestone === 'answer' && !done ? texts.detail.awaitingAnswer : texts.milestones[milestone]}
        <span className="sr-only">: {done ? texts.detail.done : texts.detail.toCome}</span>
        {on && (
          <span className="text-ink-soft block text-sm leading-tight font-normal">
            {texts.longDay({ day: on })}
          </span>
        )}
      </p>
    </li>
  )
}

export function Timeline({ steps }: { steps: TimelineStep[] }): ReactNode {
  return (
    <ol>
      {steps.map((step) => (
        <Step key={step.milestone} step={step} />
      ))}
    </ol>
  )
}
