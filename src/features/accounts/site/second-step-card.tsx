import type { ReactNode } from 'react'

import type { User } from '@/payload-types'
import { Card } from '@/ui/site/card'

import { SECOND_STEP_PATH } from '../paths'
import { secondStepTexts } from '../texts/second-step'

export function SecondStepCard({ user: { secondStep } }: { user: User }): ReactNode {
  return (
    <Card title={secondStepTexts.title}>
      <p className="text-ink-soft">{secondStepTexts.states[secondStep ?? 'off']}</p>
      <a href={SECOND_STEP_PATH} className="button button--quiet sm:justify-self-start">
        {secondStep === 'on' ? 'Ver o desactivar' : 'Activar'}
      </a>
    </Card>
  )
}
