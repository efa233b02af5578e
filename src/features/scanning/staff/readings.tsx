import { type ReactNode, useState } from 'react'

import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

import type { Mode } from '../requests'
import { needsAnswer, type Reading } from './device'
import { PriceDialog } from './price-dialog'
import { ReadingLine } from './reading-line'
import type { Run } from './use-run'

/** More would slow a phone down at every scan. */
const SHOWN_AT_FIRST = 10

interface Props {
  run: Run
  mode: Mode
  stocktake?: number
  /** In place of the large line until the first scan. */
  hint: string
  /** In place of it while the next scan is special. */
  prompt?: string
  /** In place of the earlier scans. */
  instead?: ReactNode
  /** What can be set for the next scan. */
  children?: ReactNode
}

/** The last scan in large, then the questions that are waiting, then the rest. */
export function Readings({ run, mode, stocktake, hint, prompt, instead, children }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false)
  const [pricing, setPricing] = useState<Reading>()
  const [last, ...earlier] = run.readings.filter(
    ({ request }) =>
      request.mode === mode && (request.mode !== 'recuento' || request.stocktake === stocktake),
  )
  const questions = earlier.filter(needsAnswer)
  const rest = earlier.filter((reading) => !needsAnswer(reading))
  const shown = rest.filter(
    ({ answer }, nth) => showsAll || nth < SHOWN_AT_FIRST || answer?.verdict === 'refused',
  )

  const line = (reading: Reading): ReactNode => (
    <ReadingLine key={reading.request.scan} reading={reading} run={run} onPrice={setPricing} />
  )
  const list = (readings: Reading[]): ReactNode => (
    <ul className="divided readings">
      {readings.map((reading) => (
        <li key={reading.request.scan}>{line(reading)}</li>
      ))}
    </ul>
  )

  return (
    <>
      <div className="last-reading" role="status" aria-label="Última lectura">
        {last && !prompt ? (
          line(last)
        ) : (
          <p className={prompt ? 'reading reading--asks' : 'reading'}>{prompt ?? hint}</p>
        )}
      </div>
      {run.holdUp && (
        <p className="notice" role="alert">
          <strong>{run.holdUp}.</strong> Puedes seguir: este dispositivo conserva{' '}
          {counted(run.waiting, 'lectura', 'lecturas')} y reintenta solo.
        </p>
      )}
      {children && <div className="next-scan">{children}</div>}
      {questions.length > 0 && <Panel title="Por confirmar">{list(questions)}</Panel>}
      {instead ??
        (rest.length > 0 && (
          <Panel title="Lecturas anteriores">
            {list(shown)}
            {shown.length < rest.length && (
              <Button
                onClick={() => {
                  setShowsAll(true)
                }}
              >
                Ver todas
              </Button>
            )}
          </Panel>
        ))}
      {pricing && (
        <PriceDialog
          reading={pricing}
          onDone={(priceCents) => {
            run.amend(pricing, { priceCents, want: pricing.request.want === 'insist' ? 'insist' : 'apply' })
          }}
          onClose={() => {
            setPricing(undefined)
          }}
        />
      )}
    </>
  )
}
