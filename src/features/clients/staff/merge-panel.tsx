'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useRef, useState } from 'react'

import { type Choice, suggestChoices } from '@/domain/client-differences'
import { failure, type Result } from '@/domain/result'
import type { ClientChoice } from '@/features/valuations/queries/read-sheet'
import type { Client } from '@/payload-types'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Panel } from '@/ui/admin/layout'
import { callServer } from '@/ui/call-server'

import { mergeClientsAction } from './actions'
import { ClientPicker } from './client-picker'
import { MergeChoices } from './merge-choices'

function named({ name, code }: ClientChoice): string {
  return `${name} (${code ?? ''})`
}

/** Both as they are now: the sheet may have been open for hours. */
function compare(...ids: [survivor: number, duplicate: number]): Promise<Result<Choice[]>> {
  return callServer(async () => {
    const [one, other] = await Promise.all(ids.map((id) => fetch(`/api/clients/${String(id)}`)))
    if (!one?.ok || !other?.ok) return failure('not_found', 'No se pudieron cargar las dos fichas')
    return { ok: true, value: suggestChoices((await one.json()) as Client, (await other.json()) as Client) }
  })
}

export function MergePanel({ client: survivor }: { client: Client }): ReactNode {
  const [open, setOpen] = useState(false)
  const [duplicate, setDuplicate] = useState<ClientChoice | null>(null)
  const [choices, setChoices] = useState<Choice[] | null>(null)
  const [error, setError] = useState<string>()
  const picked = useRef<ClientChoice>(null)
  const toggle = (): void => {
    setOpen(!open)
    void pick(null)
  }
  if (survivor.erasedOn) return null

  async function pick(client: ClientChoice | null, complaint?: string): Promise<void> {
    picked.current = client
    setDuplicate(client)
    setChoices(null)
    setError(complaint)
    const result = client && (await compare(survivor.id, client.id))
    if (!result || picked.current !== client) return
    if (result.ok) setChoices(result.value)
    else setError(result.message)
  }

  async function merge(): Promise<void> {
    const result = await callServer(() =>
      mergeClientsAction({ survivor: survivor.id, duplicate: duplicate?.id, choices }),
    )
    if (!result.ok) {
      if (result.code === 'changed') await pick(duplicate, result.message)
      else setError(result.message)
      return
    }
    toast.success('Clientes fusionados')
    toggle()
  }

  return (
    <Panel
      title="¿Tiene otra ficha?"
      actions={<Button onClick={toggle}>{open ? 'Cancelar' : 'Fusionar un duplicado'}</Button>}
    >
      {open && (
        <>
          <p>Elige la ficha que sobra. Esta es la que se queda, y toma de la otra los datos que le faltan.</p>
          <ClientPicker client={duplicate} error={error} onChange={(chosen) => void pick(chosen)} />
          {choices && <MergeChoices choices={choices} onChange={setChoices} />}
          <div className="button-row">
            <ConfirmButton
              destroys
              look="primary"
              disabled={!choices}
              question="¿Fusionar los dos clientes?"
              explanation={
                duplicate &&
                `Todas las valoraciones de ${named(duplicate)} pasan a ${named(survivor)}, y su ficha desaparece. Su código seguirá encontrando a esta familia. No se puede deshacer.`
              }
              confirm="Fusionar"
              onConfirm={merge}
            >
              Fusionar
            </ConfirmButton>
          </div>
        </>
      )}
    </Panel>
  )
}
