'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'

import { scannedNumber } from '@/domain/numbering'
import { useClientSearch } from '@/features/clients/staff/use-client-search'
import { VALUATIONS_PATH } from '@/features/valuations/paths'
import type { ClientChoice } from '@/features/valuations/queries/read-sheet'
import { Button } from '@/ui/admin/button'
import { TextInput } from '@/ui/admin/inputs'
import { Panel } from '@/ui/admin/layout'
import { ScriptedForm } from '@/ui/admin/scripted-form'
import { withParams } from '@/ui/search-params'

const SHOWN = 6

export function ClientButtons({
  clients,
  onChoose,
}: {
  clients: ClientChoice[]
  onChoose: (client: ClientChoice) => void
}): ReactNode {
  return (
    <div className="choices client-buttons">
      {clients.map((client) => (
        <button
          key={client.id}
          type="button"
          onClick={() => {
            onChoose(client)
          }}
        >
          <strong>{client.name}</strong>{' '}
          <span className="muted">{[client.phone, client.code].filter(Boolean).join(' · ')}</span>
        </button>
      ))}
    </div>
  )
}

interface Props {
  onFound: (client: ClientChoice) => void
  onNew: (typed: string) => void
}

export function FindFamily({ onFound, onNew }: Props): ReactNode {
  const router = useRouter()
  const [search, setSearch] = useState('')
  const searching = search.trim() !== ''
  const { found, whenFound } = useClientSearch(search, searching)
  const clients = found?.clients ?? []

  function onEnter(): void {
    if (scannedNumber(search) !== null) router.push(withParams(VALUATIONS_PATH, { q: search }))
    else
      whenFound(([first, another]) => {
        if (!first) onNew(search)
        else if (!another) onFound(first)
      })
  }

  const newFamily = (
    <Button
      onClick={() => {
        onNew(search)
      }}
    >
      Familia nueva
    </Button>
  )
  return (
    <Panel title="¿Quién la trae?" actions={newFamily}>
      <ScriptedForm role="search" onSubmit={onEnter}>
        <TextInput
          label="Nombre o teléfono"
          type="search"
          autoFocus
          maxLength={100}
          value={search}
          error={found && !found.clients ? 'No se pudieron cargar los clientes' : undefined}
          onChange={setSearch}
        />
      </ScriptedForm>
      <ClientButtons clients={clients.slice(0, SHOWN)} onChoose={onFound} />
      <p className="muted" role="status">
        {found?.clients?.length === 0 && 'Ningún cliente coincide. Pulsa Intro o «Familia nueva».'}
        {clients.length > 1 &&
          (clients.length > SHOWN ? 'Hay más: sigue escribiendo.' : 'Hay varias: elige una.')}
      </p>
    </Panel>
  )
}
