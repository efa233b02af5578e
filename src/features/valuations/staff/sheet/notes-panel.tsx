'use client'

import { toast } from '@payloadcms/ui'
import type { ReactNode } from 'react'

import { LIMITS } from '@/domain/valuation/amounts'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

import { WrittenField } from '../editor/written-field'
import type { Outbox } from '../outbox/use-outbox'
import { useWritten } from '../outbox/use-written'
import type { Sheet } from '../read-sheet'

export function NotesPanel({ sheet, outbox }: { sheet: Sheet; outbox: Outbox }): ReactNode {
  const notes = useWritten('notes', sheet, outbox)

  async function saveNow(): Promise<void> {
    if (await outbox.flush()) toast.success('Notas guardadas', { id: 'sheet' })
    else toast.error('Quedan cambios sin guardar: mira el aviso', { id: 'sheet' })
  }

  return (
    <Panel title="Notas internas">
      <WrittenField
        label="Notas"
        hint="Se guardan mientras escribes. La familia nunca las ve."
        className="field--unlabelled"
        rows={4}
        limit={LIMITS.notesLength}
        {...notes}
      />
      <div className="button-row">
        <Button onClick={() => void saveNow()}>Guardar Notas</Button>
      </div>
    </Panel>
  )
}
