'use client'

import { Minus } from 'lucide-react'
import type { ReactNode } from 'react'

import { garments } from '@/domain/text'
import { LIMITS } from '@/domain/valuation/amounts'
import { type Reason, REASONS, type Refused, refusedCount } from '@/domain/valuation/explanation'
import { REASON_NAMES } from '@/domain/valuation/names'
import { WrittenField } from '@/features/valuations/staff/written-field'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

import type { Written } from './pending/use-written'

interface Props {
  refused: Refused
  message: Written
  /** Received less accepted, or null while the bag is uncounted. */
  unaccepted: number | null
  onCount: (reason: Reason, by: 1 | -1) => void
}

function Remainder({ count }: { count: number }): ReactNode {
  if (count < 0) return <span className="field__error">Has anotado {garments(-count)} de más</span>
  return <span className="muted">{count === 0 ? 'Bolsa completa' : `${garments(count)} sin anotar`}</span>
}

export function ExplanationPanel({ refused, message, unaccepted, onCount }: Props): ReactNode {
  const step = (reason: Reason, by: 1 | -1) => (): void => {
    onCount(reason, by)
  }

  return (
    <Panel
      title="No aceptadas"
      actions={unaccepted !== null && <Remainder count={unaccepted - refusedCount(refused)} />}
    >
      <div className="tallies" data-quick-taps>
        {REASONS.map((reason) => (
          <div key={reason}>
            <Button onClick={step(reason, 1)}>
              {REASON_NAMES[reason]} <strong>{refused[reason] ?? 0}</strong>
            </Button>
            <Button
              label={`Una menos: ${REASON_NAMES[reason]}`}
              disabled={!refused[reason]}
              onClick={step(reason, -1)}
            >
              <Minus size={16} aria-hidden />
            </Button>
          </div>
        ))}
      </div>
      <WrittenField
        label="Mensaje para la familia"
        hint="Opcional. Lo leerá junto a la oferta, con los motivos."
        rows={2}
        limit={LIMITS.messageLength}
        {...message}
      />
    </Panel>
  )
}
