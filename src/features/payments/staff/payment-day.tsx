'use client'

import type { ReactNode } from 'react'

import { type Day, formatDay } from '@/domain/days'
import { Button } from '@/ui/admin/button'
import { DayInput } from '@/ui/admin/inputs'

interface Props {
  today: Day
  /** The day of a payment that was undone, perhaps by mistake. */
  undoneOn?: Day | null
  /** Until something is typed, the server's today counts, however long the page has been open. */
  typed: string | undefined
  error?: string
  onChange: (typed: string) => void
}

export function PaymentDay({ today, undoneOn, typed, error, onChange }: Props): ReactNode {
  const value = typed ?? formatDay(today)
  const former = undoneOn && formatDay(undoneOn)
  return (
    <>
      <DayInput label="Día del pago" {...{ value, error, onChange }} />
      {former && former !== value && (
        <div className="notice notice--row">
          <span>El pago anulado era del {former}. Si es el mismo, ponle ese día.</span>
          <Button
            onClick={() => {
              onChange(former)
            }}
          >
            Usar el {former}
          </Button>
        </div>
      )}
    </>
  )
}
