'use client'

import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'

import type { ImpactFactors } from '@/domain/impact'
import { formatNumber } from '@/domain/money'
import { InputField } from '@/ui/field'
import { reach } from '@/ui/reach'
import { Card } from '@/ui/site/card'
import { useHydrated } from '@/ui/use-hydrated'

import { saveImpactFactorAction } from './actions'
import { texts } from './texts'

const words = texts.settings

function FactorInput({ name, value }: { name: keyof ImpactFactors; value: number }): ReactNode {
  const [error, setError] = useState<string>()
  const stored = formatNumber(value)

  async function save(typed: string): Promise<void> {
    const result = typed === stored ? null : await reach(() => saveImpactFactorAction({ [name]: typed }))
    setError(result?.ok === false ? result.message : undefined)
    if (result?.ok) toast.success(words.done)
  }

  return (
    <InputField
      {...words.fields[name]}
      inputMode="decimal"
      autoComplete="off"
      defaultValue={stored}
      readOnly={!useHydrated()}
      error={error}
      onBlur={({ target }) => void save(target.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') void save(currentTarget.value)
      }}
    />
  )
}

export function ImpactSettings({ factors }: { factors: ImpactFactors }): ReactNode {
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.lead}</p>
      <div className="grid gap-4 lg:grid-cols-3">
        <FactorInput name="litresPerGarment" value={factors.litresPerGarment} />
        <FactorInput name="co2GramsPerGarment" value={factors.co2GramsPerGarment / 1000} />
        <FactorInput name="garmentsPerFamily" value={factors.garmentsPerFamily} />
      </div>
    </Card>
  )
}
