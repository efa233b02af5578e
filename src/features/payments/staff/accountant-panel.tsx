'use client'

import { type ReactNode, useState } from 'react'

import { type Day, formatDay } from '@/domain/days'
import { lastQuarters, type Period, periodSchema } from '@/domain/payments/period'
import { type FieldErrors, invalidInput } from '@/domain/result'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { DayInput } from '@/ui/admin/inputs'
import { Panel } from '@/ui/admin/layout'

import { accountantPath } from '../paths'

function asTyped({ from, to }: Period): Period {
  return { from: formatDay(from), to: formatDay(to) }
}

export function AccountantPanel({ today }: { today: Day }): ReactNode {
  const quarters = Object.fromEntries(
    lastQuarters(today, 4)
      .toReversed()
      .map((quarter) => [`T${String(quarter.nth)} ${String(quarter.year)}`, asTyped(quarter)]),
  )
  const names = Object.keys(quarters)
  // The accountant asks for a quarter once it is over.
  const [typed, setTyped] = useState(Object.values(quarters).at(-2) ?? { from: '', to: '' })
  const [errors, setErrors] = useState<FieldErrors>({})

  function change(part: Partial<Period> = {}): void {
    setTyped({ ...typed, ...part })
    setErrors({})
  }

  function download(format: string): void {
    const { data, error } = periodSchema.safeParse(typed)
    if (error) setErrors(invalidInput(error).fields)
    else window.location.assign(accountantPath(data, format))
  }

  return (
    <Panel title="Para la gestoría">
      <p className="muted">
        Las compras por fecha de pago, con sus totales y lo que quedaba por pagar al final.
      </p>
      <ChoiceGroup
        label="Trimestre"
        options={names}
        labels={Object.fromEntries(names.map((name) => [name, name]))}
        value={names.find((name) => quarters[name]?.from === typed.from && quarters[name].to === typed.to)}
        onChoose={(name) => {
          change(quarters[name])
        }}
      />
      <div className="field-grid">
        {(
          [
            ['from', 'Desde'],
            ['to', 'Hasta'],
          ] as const
        ).map(([end, label]) => (
          <DayInput
            key={end}
            label={label}
            value={typed[end]}
            error={errors[end]}
            onChange={(day) => {
              change({ [end]: day })
            }}
          />
        ))}
      </div>
      <div className="button-row">
        {Object.entries({ xlsx: 'Descargar Excel', csv: 'Descargar CSV' }).map(([format, label]) => (
          <Button
            key={format}
            onClick={() => {
              download(format)
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </Panel>
  )
}
