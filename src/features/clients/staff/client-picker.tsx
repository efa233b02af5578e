'use client'

import { ReactSelect } from '@payloadcms/ui'
import { type KeyboardEvent, type ReactNode, useState } from 'react'

import { shownEmail } from '@/domain/client-email'
import type { ClientChoice } from '@/features/valuations/queries/read-sheet'
import { Field } from '@/ui/field'

import { useClientSearch } from './use-client-search'

/** Payload's arrow is a button that takes focus while hidden from screen readers. */
const WITHOUT_ARROW = { DropdownIndicator: () => null }

function optionOf(client: ClientChoice): { value: number; label: string } {
  return {
    value: client.id,
    label: [client.name, client.code, shownEmail(client)].filter(Boolean).join(' · '),
  }
}

interface Props {
  client: ClientChoice | null
  error?: string
  onChange: (client: ClientChoice) => void
}

export function ClientPicker({ client, error, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false)
  const [search, setSearch] = useState('')
  const { found: current, whenFound } = useClientSearch(search, open)
  const clients = current?.clients ?? []
  const nothing = current?.clients ? 'Ningún cliente coincide' : 'No se pudieron cargar los clientes'

  /** With nothing yet to pick, the select would pass Enter on to the form, which would be saved without the client. */
  function waitForAnswer(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Enter' || search === '' || clients.length > 0) return
    event.preventDefault()
    const input = event.target as HTMLElement
    whenFound(([only, another]) => {
      if (!only || another) return
      onChange(only)
      input.blur()
    })
  }

  return (
    <Field
      label="Cliente"
      hint={client && `Código: ${client.code ?? ''}`}
      error={error}
      className="field--wide"
    >
      {({ id }) => (
        <div onKeyDownCapture={waitForAnswer}>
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
        </div>
      )}
    </Field>
  )
}
