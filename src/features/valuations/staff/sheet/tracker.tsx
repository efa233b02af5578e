import '../styles.css'

import { Check } from 'lucide-react'
import type { ReactNode } from 'react'

import { badEnding, TRACKER_STEPS, trackerStep } from '@/domain/valuation/progress'
import type { ValuationState } from '@/domain/valuation/state'

import { ENDING_NAMES, TRACKER_NAMES } from '../names'

export function Tracker({ valuation }: { valuation: ValuationState }): ReactNode {
  const current = TRACKER_STEPS.indexOf(trackerStep(valuation))
  const ending = badEnding(valuation)
  return (
    <section className="panel" aria-label="Progreso">
      <ol className="tracker">
        {TRACKER_STEPS.map((step, index) => (
          <li key={step} data-done={index <= current} aria-current={index === current ? 'step' : undefined}>
            <span className="tracker__mark" aria-hidden>
              {index <= current ? <Check size={16} strokeWidth={3} /> : index + 1}
            </span>
            {TRACKER_NAMES[step]}
          </li>
        ))}
      </ol>
      {ending && <p className="tracker__ending">{ENDING_NAMES[ending]}</p>}
    </section>
  )
}
