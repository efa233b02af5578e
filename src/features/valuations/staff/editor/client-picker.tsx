'use client'

import { ReactSelect } from '@payloadcms/ui'
import { type ReactNode, useEffect, useState } from 'react'

import { Field } from '@/ui/field'
import { withParams } from '@/ui/search-params'

import type { ClientChoice } from '../read-sheet'

const TYPING_PAUSE_MS = 120

/** Payload's arrow is a button that takes focus while hidden from screen readers. */
const WITHOUT_ARROW = { DropdownIndicator: () => null }

interface Found {
  search: string
  clients: ClientChoice[] | null
}

async function findClients(search: string, signal: AbortSignal): Promise<Found> {
  const address = withParams('/api/clients', {
    'where[search][like]': search.trim(),
    sort: 'name',
    limit: 30,
  })
  const response = await fetch(address, { signal })
  return { search, clients: ((await response.json()) as { docs?: ClientChoice[] }).docs ?? null }
}

function optionOf(client: ClientChoice): { value: number; label: string } {
  return { value: client.id, label: [client.name, client.code, client.email].filter(Boolean).join(' · ') }
}

interface Props {
  client: ClientChoice | null
  error?: string
  onChange: (client: ClientChoice) => void
}

/** Asks the server as staff type, so that a shop of any size opens the form at once. */
export function ClientPicker({ client, error, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false)
  const [search, setSearch] = useState('')
  const [found, setFound] = useState<Found | null>(null)

  useEffect(() => {
    if (!open) return
    const superseded = new AbortController()
    const pause = setTimeout(() => {
      findClients(search, superseded.signal).then(setFound, () => {
        if (!superseded.signal.aborted) setFound({ search, clients: null })
      })
    }, TYPING_PAUSE_MS)
    return () => {
      clearTimeout(pause)
      superseded.abort()
    }
  }, [open, search])

  // Enter must never pick a client from the results of an earlier search.
  const current = found?.search === search ? found : null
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
