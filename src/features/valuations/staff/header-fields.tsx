'use client'

import type { ReactNode } from 'react'

import type { FieldErrors } from '@/domain/result'
import { ClientPicker } from '@/features/clients/staff/client-picker'
import { DayInput, TextInput } from '@/ui/admin/inputs'

import type { ClientChoice } from '../queries/read-sheet'

/** Whose bag it is, when it came and how much is in it, as typed. */
export interface TypedHeader {
  client: ClientChoice | null
  date: string
  receivedCount: string
}

export function headerRequest({ client, ...rest }: Partial<TypedHeader>): Record<string, unknown> {
  return { ...rest, client: client?.id }
}

interface Props {
  header: TypedHeader
  errors: FieldErrors
  onChange: (change: Partial<TypedHeader>) => void
  children?: ReactNode
}

export function HeaderFields({ header, errors, onChange, children }: Props): ReactNode {
  return (
    <div className="field-grid">
      <ClientPicker
        client={header.client}
        error={errors.client}
        onChange={(client) => {
          onChange({ client })
        }}
      />
      <DayInput
        label="Fecha"
        value={header.date}
        error={errors.date}
        onChange={(date) => {
          onChange({ date })
        }}
      />
      {children}
      <TextInput
        label="Prendas recibidas"
        hint="Total de prendas recibidas del cliente"
        inputMode="numeric"
        placeholder="0"
        value={header.receivedCount}
        error={errors.receivedCount}
        onChange={(receivedCount) => {
          onChange({ receivedCount })
        }}
      />
    </div>
  )
}
