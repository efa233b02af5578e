'use client'

import type { ReactNode } from 'react'

import { counted } from '@/domain/text'
import { REASON_NAMES } from '@/domain/valuation/names'
import { valuationPath } from '@/features/valuations/paths'
import { Button } from '@/ui/admin/button'
import { useUnsavedWarning } from '@/ui/admin/unsaved-forms'
import { UnsentNotice } from '@/ui/admin/unsent-notice'
import { useStored } from '@/ui/device-store'

import { amend, type Change, discard, isFor, pendingChanges } from './changes'
import type { Pending } from './use-pending'

function unsaved(count: number): string {
  return `${counted(count, 'cambio', 'cambios')} sin guardar`
}

function whatFailed(change: Change): string {
  switch (change.kind) {
    case 'add':
      return `No se pudo añadir la línea ${change.line.quantity} × ${change.line.code} a ${change.line.price}`
    case 'remove':
      return 'No se pudo eliminar la línea'
    case 'count':
      return `No se pudo anotar una prenda ${change.by > 0 ? 'más' : 'menos'} en «${REASON_NAMES[change.reason]}»`
    case 'explain':
      return 'No se pudieron guardar los motivos y el mensaje'
    default:
      return `No se pudo guardar el texto «${change.text}»`
  }
}

export function isStuck({ entries, holdUp }: Pick<Pending, 'entries' | 'holdUp'>): boolean {
  return holdUp !== null || entries.some(({ refusal }) => refusal)
}

export function SaveStatus({ pending: { entries, holdUp } }: { pending: Pending }): ReactNode {
  const stuck = isStuck({ entries, holdUp })
  const idle = useUnsavedWarning() ?? 'Todo guardado'
  const fine = entries.length > 0 ? 'Guardando...' : idle
  return <span className={stuck ? 'field__error' : 'muted'}>{stuck ? unsaved(entries.length) : fine}</span>
}

/** A conflict is shown beside its text instead, which for the message is there only while the valuation is `open`. */
export function PendingNotices({
  pending: { entries, holdUp },
  open,
}: {
  pending: Pending
  open: boolean
}): ReactNode {
  return (
    <>
      {holdUp && (
        <p className="notice" role="alert">
          <strong>{holdUp}.</strong> Puedes seguir: este dispositivo conserva los cambios y los reenvía solo.
        </p>
      )}
      {entries.map(
        ({ key, change, refusal, conflict }) =>
          refusal &&
          !(conflict && (open || change.kind === 'notes')) && (
            <div key={key} className="notice notice--bad notice--row" role="alert">
              <p>
                <strong>{whatFailed(change)}.</strong> {refusal}.
              </p>
              <div className="button-row">
                <Button
                  onClick={() => {
                    amend(key, { refusal: undefined, conflict: false })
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
  const entries = useStored(pendingChanges) ?? []
  const bags = entries.filter((entry) => entry === entries.find((first) => isFor(entry.bag, first)))

  return bags.map(({ key, bag }) => {
    const own = entries.filter((entry) => isFor(bag, entry))
    function discardAll(): void {
      for (const entry of own) discard(entry.key)
    }
    return (
      <UnsentNotice
        key={key}
        path={valuationPath(bag.id)}
        question="¿Descartar los cambios?"
        onConfirm={discardAll}
      >
        La valoración #{bag.number} tiene {unsaved(own.length)} en este dispositivo.
      </UnsentNotice>
    )
  })
}
