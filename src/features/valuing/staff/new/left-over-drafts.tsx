'use client'

import type { ReactNode } from 'react'

import { counted } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'

import { discardDraft, draftPath, useKeptDrafts } from './drafts'

/** The new valuations that this device holds unsaved, but for the one on screen. */
export function LeftOverDrafts({ except }: { except?: string }): ReactNode {
  const drafts = useKeptDrafts().filter(({ uid }) => uid !== except)
  return drafts.map((draft) => {
    const whose = draft.header.client ? `de ${draft.header.client.name}` : 'sin cliente'
    function discard(): void {
      discardDraft(draft.uid)
    }
    return (
      <div key={draft.uid} className="notice notice--row">
        <p>
          Hay una valoración <strong>{whose}</strong> sin guardar en este dispositivo, con{' '}
          {counted(draft.lines.length, 'línea', 'líneas')}.
        </p>
        <div className="button-row">
          <Button to={draftPath(draft)}>Seguir con ella</Button>
          <ConfirmButton
            destroys
            question={`¿Descartar la valoración ${whose}?`}
            explanation="Si sigue abierta en otra pestaña, allí no se pierde."
            confirm="Descartar"
            onConfirm={discard}
          >
            Descartar
          </ConfirmButton>
        </div>
      </div>
    )
  })
}
