'use client'

import { toast } from '@payloadcms/ui'
import type { ReactNode } from 'react'

import { LIMITS } from '@/domain/valuation/amounts'
import type { Pending } from '@/features/valuing/staff/pending/use-pending'
import { useWritten } from '@/features/valuing/staff/pending/use-written'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

import type { Sheet } from '../../queries/read-sheet'
import { WrittenField } from '../written-field'

export function NotesPanel({ sheet, pending }: { sheet: Sheet; pending: Pending }): ReactNode {
  const notes = useWritten('notes', sheet, pending)

  async function saveNow(): Promise<void> {
    if (await pending.flush()) toast.success('Notas guardadas', { id: 'sheet' })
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
