'use client'

import { type ReactNode, useMemo, useState } from 'react'
import { toast } from 'sonner'

import { CONFLICT } from '@/domain/edits'
import type { ImpactFactors } from '@/domain/impact'
import type { Failure } from '@/domain/result'
import { callServer } from '@/ui/call-server'
import { InputField } from '@/ui/field'
import { Card } from '@/ui/site/card'
import { useEdits } from '@/ui/site/use-edits'
import { useHydrated } from '@/ui/use-hydrated'

import { words } from '../texts/impact-settings'
import { saveImpactFactorAction } from './impact-actions'
import { shownFactors } from './shown-factors'

function FactorInput({ name, factors }: { name: keyof ImpactFactors; factors: ImpactFactors }): ReactNode {
  const [failure, setFailure] = useState<Failure | null>(null)
  const stored = useMemo(() => ({ [name]: shownFactors(factors)[name] }), [name, factors])
  const { boxes, send } = useEdits(stored, async (changes, seen) => {
    if (changes[name] === undefined) return { ok: true, value: undefined }
    const result = await callServer(() => saveImpactFactorAction({ ...changes, seen }))
    if (result.ok) toast.success(words.done)
    return result
  })

  async function save(typed: string): Promise<void> {
    const result = await send({ [name]: typed })
    setFailure(result.ok ? null : result)
  }

  return (
    <div ref={boxes}>
      <InputField
        {...words.fields[name]}
        name={name}
        inputMode="decimal"
        autoComplete="off"
        defaultValue={stored[name]}
        readOnly={!useHydrated()}
        error={failure?.message}
        onBlur={({ target }) => {
          // Merely leaving the box must not overrule someone else.
          if (failure?.code !== CONFLICT) void save(target.value)
        }}
        onChange={() => {
          setFailure(null)
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') void save(currentTarget.value)
        }}
      />
    </div>
  )
}

export function ImpactSettings({ factors }: { factors: ImpactFactors }): ReactNode {
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.lead}</p>
      <div className="grid gap-4 lg:grid-cols-3">
        <FactorInput name="litresPerGarment" factors={factors} />
        <FactorInput name="co2GramsPerGarment" factors={factors} />
        <FactorInput name="garmentsPerFamily" factors={factors} />
      </div>
    </Card>
  )
}
