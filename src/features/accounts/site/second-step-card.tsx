import type { ReactNode } from 'react'

import { useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import type { User } from '@/payload-types'
import { Card } from '@/ui/site/card'

import { SECOND_STEP_PATH } from '../paths'
import { secondStepTexts } from '../texts/second-step'

export function SecondStepCard({ user: { secondStep } }: { user: User }): ReactNode {
  const words = useTexts(secondStepTexts)
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.states[secondStep ?? 'off']}</p>
      <SiteLink href={SECOND_STEP_PATH} className="button button--quiet sm:justify-self-start">
        {secondStep === 'on' ? words.manage : words.forms.turnOn}
      </SiteLink>
    </Card>
  )
}
