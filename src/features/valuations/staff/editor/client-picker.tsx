'use client'

import { ReactSelect } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { Field } from '@/ui/field'

import type { ClientChoice } from '../read-sheet'
import { useClientSearch } from '../use-client-search'

/** Payload's arrow is a button that takes focus while hidden from screen readers. */
const WITHOUT_ARROW = { DropdownIndicator: () => null }

function optionOf(client: ClientChoice): { value: number; label: string } {
  return { value: client.id, label: [client.name, client.code, client.email].filter(Boolean).join(' · ') }
}

interface Props {
  client: ClientChoice | null
  error?: string
  onChange: (client: ClientChoice) => void
}

export function ClientPicker({ client, error, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false)
  const [search, setSearch] = useState('')
  const current = useClientSearch(search, open)
  const clients = current?.clients ?? []
  const nothing = current?.clients ? 'Ningún cliente coincide' : 'No se pudieron cargar los clientes'

  return (
    <Field
      label="Cliente"
      hint={client && `Código: ${client.code ?? ''}`}
      error={error}
      className="field--wide"
    >
      {({ id }) => (
        <ReactSelect
          inputId={id}
          placeholder="Busca por nombre, teléfono, email o código"
          options={clients.map(optionOf)}
          value={client ? optionOf(client) : []}
          filterOption={() => true}
          noOptionsMessage={() => (current ? nothing : 'Buscando…')}
          showError={Boolean(error)}
          isClearable={false}
          components={WITHOUT_ARROW}
          onMenuOpen={() => {
            setOpen(true)
          }}
          onMenuClose={() => {
            setOpen(false)
          }}
          onInputChange={setSearch}
          onChange={(option) => {
            const chosen = clients.find((each) => !Array.isArray(option) && each.id === option.value)
            if (chosen) onChange(chosen)
          }}
        />
      )}
    </Field>
  )
}
