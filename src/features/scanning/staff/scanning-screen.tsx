'use client'

import './styles.css'

import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'

import type { Day } from '@/domain/days'
import type { Stock } from '@/domain/label-stock'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { PageHeader } from '@/ui/admin/layout'

import { scanningPath } from '../paths'
import { type Mode, MODES, saleDaySchema } from '../requests'
import { Counting } from './counting'
import { DEVICES, type Where } from './device'
import { MarkingDown } from './marking-down'
import { Selling } from './selling'
import { useRun } from './use-run'
import { useToday } from './use-today'

const MODE_NAMES: Record<Mode, string> = { vender: 'Vender', rebajar: 'Rebajar', recuento: 'Recuento' }

/** In the address, so that a reload keeps them; and not by the router, which needs the network. */
function show(mode: Mode, day?: Day | null): void {
  history.replaceState(null, '', scanningPath(mode, day))
}

interface Props {
  where: Where
  today: Day
  labelStock: Stock
}

export function ScanningScreen({ where, today, labelStock }: Props): ReactNode {
  const params = useSearchParams()
  const mode = MODES.find((each) => each === params.get('modo')) ?? 'vender'
  const run = useRun(DEVICES[where])
  const clock = useToday(today)

  return (
    <div className="scanning stack">
      <div className="scanning__head">
        <PageHeader title="Escanear" />
        <ChoiceGroup
          label="Para qué escaneas"
          options={MODES}
          labels={MODE_NAMES}
          value={mode}
          onChoose={show}
        />
      </div>
      {mode === 'vender' && (
        <Selling
          run={run}
          {...clock}
          chosenDay={saleDaySchema.safeParse(params.get('dia')).data ?? null}
          onChooseDay={(day) => {
            show(mode, day)
          }}
        />
      )}
      {mode === 'rebajar' && <MarkingDown run={run} labelStock={labelStock} />}
      {mode === 'recuento' && <Counting run={run} />}
    </div>
  )
}
