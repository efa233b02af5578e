'use client'

import type { ReactNode } from 'react'

import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { useStored } from '@/ui/device-store'

import { valuationPath } from '../paths'
import { type Change, discard, isFor, outbox, setRefusal } from './outbox'
import type { Outbox } from './use-outbox'

function unsaved(count: number): string {
  return `${counted(count, 'cambio', 'cambios')} sin guardar`
}

function whatFailed(change: Change): string {
  if (change.kind === 'remove') return 'No se pudo eliminar la línea'
  if (change.kind === 'explain') return 'No se pudieron guardar los motivos y el mensaje'
  const { quantity, code, price } = change.line
  return `No se pudo añadir la línea ${quantity} × ${code} a ${price}`
}

export function SaveStatus({ outbox: { entries, holdUp } }: { outbox: Outbox }): ReactNode {
  const stuck = holdUp !== null || entries.some(({ refusal }) => refusal)
  const fine = entries.length > 0 ? 'Guardando...' : 'Todo guardado'
  return <span className={stuck ? 'field__error' : 'muted'}>{stuck ? unsaved(entries.length) : fine}</span>
}

export function OutboxNotices({ outbox: { entries, holdUp } }: { outbox: Outbox }): ReactNode {
  return (
    <>
      {holdUp && (
        <p className="notice" role="alert">
          <strong>{holdUp}.</strong> Puedes seguir: este dispositivo conserva los cambios y los reenvía solo.
        </p>
      )}
      {entries.map(
        ({ key, change, refusal }) =>
          refusal && (
            <div key={key} className="notice notice--bad notice--row" role="alert">
              <p>
                <strong>{whatFailed(change)}.</strong> {refusal}.
              </p>
              <div className="button-row">
                <Button
                  onClick={() => {
                    setRefusal(key, undefined)
                  }}
                >
                  Reintentar
                </Button>
                <Button
                  onClick={() => {
                    discard(key)
                  }}
                >
                  Descartar
                </Button>
              </div>
            </div>
          ),
      )}
    </>
  )
}

/** For «Hoy»: the valuations that were left on this device with changes still to send. */
export function UnsavedBags(): ReactNode {
  const entries = useStored(outbox) ?? []
  const bags = entries.filter((entry) => entry === entries.find((first) => isFor(entry.bag, first)))

  return bags.map(({ key, bag }) => {
    const own = entries.filter((entry) => isFor(bag, entry))
    function discardAll(): Promise<void> {
      for (const entry of own) discard(entry.key)
      return Promise.resolve()
    }
    return (
      <div key={key} className="notice notice--bad notice--row">
        <p>
          La valoración #{bag.number} tiene {unsaved(own.length)} en este dispositivo.
        </p>
        <div className="button-row">
          <Button look="primary" to={valuationPath(bag.id)}>
            Abrir y guardar
          </Button>
          <ConfirmButton
            destroys
            question="¿Descartar los cambios?"
            confirm="Descartar"
            onConfirm={discardAll}
          >
            Descartar
          </ConfirmButton>
        </div>
      </div>
    )
  })
}
