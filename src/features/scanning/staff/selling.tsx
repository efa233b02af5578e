import { type ReactNode, useCallback, useRef, useState } from 'react'

import { addDays, type Day, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { failure } from '@/domain/result'
import { counted, garments } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'
import { DayInput } from '@/ui/admin/inputs'
import { ScanField } from '@/ui/admin/scan/scan-field'

import type { Takings } from '../queries/takings'
import { saleDaySchema } from '../requests'
import { scanningApi } from './api'
import { useNextPrice } from './next-price'
import { Readings } from './readings'
import { Tally } from './tally'
import { usePolled } from './use-polled'
import type { Run } from './use-run'

function DayDialog({
  first,
  onDone,
  onClose,
}: {
  first: Day
  onDone: (day: Day) => void
  onClose: () => void
}): ReactNode {
  const [typed, setTyped] = useState(formatDay(first))
  const { data, error } = saleDaySchema.safeParse(typed)
  return (
    <FormDialog
      title="Anotar ventas de otro día"
      submit="Usar este día"
      fields={['day']}
      action={() =>
        Promise.resolve(
          error ? failure('invalid', error.issues[0]?.message ?? '', 'day') : { ok: true, value: data },
        )
      }
      onDone={onDone}
      onClose={onClose}
    >
      {(errors) => <DayInput label="Día de la venta" value={typed} error={errors.day} onChange={setTyped} />}
    </FormDialog>
  )
}

function inWords({ sold, refunded }: Takings): string {
  if (refunded.count === 0) return garments(sold.count)
  const returns = counted(refunded.count, 'devolución', 'devoluciones')
  return `${garments(sold.count)} por ${formatEuros(sold.cents)}, menos ${returns} de ${formatEuros(refunded.cents)}`
}

/** A scanner often reads a tag twice, and the second reading must not sell what was scanned to be held. */
const REREAD_MS = 3_000

interface Props {
  run: Run
  today: Day
  dayNow: () => Day
  /** Null for whatever day it is. */
  chosenDay: Day | null
  onChooseDay: (day: Day | null) => void
}

export function Selling({ run, today, dayNow, chosenDay, onChooseDay }: Props): ReactNode {
  const day = chosenDay ?? today
  const takings = usePolled(
    useCallback(() => scanningApi.takings(day), [day]),
    run.waiting > 0,
  )
  const { value } = takings
  const price = useNextPrice()
  const [holding, setHolding] = useState(false)
  const toHold = useRef<{ code: string; at: number }>(null)

  function choose(chosen: Day): void {
    onChooseDay(chosen === today ? null : chosen)
  }

  return (
    <>
      <Tally
        title={day === today ? 'Ventas de hoy' : `Ventas del ${formatDay(day)}`}
        figure={value && formatEuros(value.sold.cents - value.refunded.cents)}
        words={value && inWords(value)}
        failed={takings.failed}
        unusual={day !== today}
      >
        <DialogButton label="Otro día">
          {(close) => <DayDialog first={addDays(day, -1)} onDone={choose} onClose={close} />}
        </DialogButton>
        {day !== today && (
          <Button
            onClick={() => {
              choose(today)
            }}
          >
            Volver a hoy
          </Button>
        )}
      </Tally>
      <ScanField
        onScan={(code) => {
          if (holding) toHold.current = { code, at: Date.now() }
          const isToHold = code === toHold.current?.code && Date.now() - toHold.current.at < REREAD_MS
          if (!isToHold) toHold.current = null
          const wish = isToHold ? { want: 'nothing' as const } : { priceCents: price.take() }
          run.scan({ mode: 'vender', day: chosenDay ?? dayNow() }, code, wish)
          setHolding(false)
        }}
      />
      <Readings
        run={run}
        mode="vender"
        hint="Escanea las etiquetas de lo que se ha vendido, una tras otra."
        prompt={holding ? 'Escanea la prenda que quieres reservar. No se venderá.' : undefined}
      >
        {price.field}
        <Button
          onClick={() => {
            setHolding(!holding)
          }}
        >
          {holding ? 'No reservar' : 'Reservar una'}
        </Button>
      </Readings>
    </>
  )
}
