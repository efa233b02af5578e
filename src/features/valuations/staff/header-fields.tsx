'use client'

import type { ReactNode } from 'react'

import { maskDay } from '@/domain/days'
import type { FieldErrors } from '@/domain/result'
import { ClientPicker } from '@/features/clients/staff/client-picker'
import { InputField } from '@/ui/field'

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
      <InputField
        label="Fecha"
        inputMode="numeric"
        placeholder="DD/MM/AAAA"
        value={header.date}
        error={errors.date}
        onChange={(event) => {
          onChange({ date: maskDay(event.target.value) })
        }}
      />
      {children}
      <InputField
        label="Prendas recibidas"
        hint="Total de prendas recibidas del cliente"
        inputMode="numeric"
        autoComplete="off"
        placeholder="0"
        value={header.receivedCount}
        error={errors.receivedCount}
        onChange={(event) => {
          onChange({ receivedCount: event.target.value })
        }}
      />
    </div>
  )
}
