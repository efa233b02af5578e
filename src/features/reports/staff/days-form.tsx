'use client'

import Form from 'next/form'
import { type ReactNode, useState } from 'react'

import { Button } from '@/ui/admin/button'
import { DayInput } from '@/ui/admin/inputs'

import { REPORTS_PATH } from '../paths'

export interface TypedDay {
  name: string
  label: string
  value: string
  error?: string
}

function Day({ value, ...field }: TypedDay): ReactNode {
  const [typed, setTyped] = useState(value)
  return <DayInput {...field} value={typed} onChange={setTyped} />
}

interface Props {
  days: TypedDay[]
  /** The rest of the address. */
  kept?: Record<string, string>
  submit: string
}

/** Puts days in the address, so that a report can be bookmarked and Back goes to the one before. */
export function DaysForm({ days, kept = {}, submit }: Props): ReactNode {
  return (
    <Form action={REPORTS_PATH} prefetch={false} scroll={false} className="days-form">
      {days.map((day) => (
        <Day key={day.name + day.value} {...day} />
      ))}
      {Object.entries(kept).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Button type="submit">{submit}</Button>
    </Form>
  )
}
