'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { ClientPicker } from '@/features/valuations/staff/editor/client-picker'
import type { ClientChoice } from '@/features/valuations/staff/read-sheet'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Panel } from '@/ui/admin/layout'
import { reach } from '@/ui/reach'

import { mergeClientsAction } from './actions'

function named({ name, code }: ClientChoice): string {
  return `${name} (${code ?? ''})`
}

export function MergePanel({ survivor }: { survivor: ClientChoice }): ReactNode {
  const [open, setOpen] = useState(false)
  const [duplicate, setDuplicate] = useState<ClientChoice | null>(null)
  const [error, setError] = useState<string>()
  const toggle = (): void => {
    setOpen(!open)
    setDuplicate(null)
  }

  async function merge(): Promise<void> {
    const result = await reach(() => mergeClientsAction({ survivor: survivor.id, duplicate: duplicate?.id }))
    if (!result.ok) {
      setError(result.message)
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
          <p>
            Elige la ficha que sobra. Esta es la que se queda: conserva sus datos y completa los que le
            faltan.
          </p>
          <ClientPicker
            client={duplicate}
            error={error}
            onChange={(chosen) => {
              setDuplicate(chosen)
              setError(undefined)
            }}
          />
          <div className="button-row">
            <ConfirmButton
              destroys
              look="primary"
              disabled={!duplicate}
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
