'use client'

import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { reach } from '@/ui/reach'

import { deleteValuationAction } from '../actions'
import { TotalsFacts } from '../editor/totals'
import { NO_CLIENT } from '../labels'
import { VALUATIONS_PATH } from '../paths'
import type { CodeChoice, Sheet } from '../read-sheet'
import { ClothesPanel } from './clothes-panel'
import { GeneralPanel } from './general-panel'
import { HistoryPanel, PaymentsPanel } from './history-panel'
import { MoneyActions } from './money-actions'
import { NotesPanel } from './notes-panel'
import { OfferActions } from './offer-actions'
import { SheetLines } from './sheet-lines'
import { Tracker } from './tracker'
import { useSheet } from './use-sheet'

function DeleteButton({ id }: { id: number }): ReactNode {
  const router = useRouter()
  async function remove(): Promise<void> {
    const result = await reach(() => deleteValuationAction({ id }))
    if (!result.ok) return void toast.error(result.message)
    toast.success('Valoración eliminada')
    router.push(VALUATIONS_PATH)
  }

  return (
    <ConfirmButton
      look="danger"
      question="¿Eliminar valoración?"
      explanation="La valoración y todas sus líneas se eliminarán para siempre, también de la cuenta del cliente. Esta acción no se puede deshacer."
      confirm="Eliminar"
      confirming="Eliminando..."
      onConfirm={remove}
    >
      Eliminar Valoración
    </ConfirmButton>
  )
}

export function SheetScreen({ initial, codes }: { initial: Sheet; codes: CodeChoice[] }): ReactNode {
  const sheet = useSheet(initial)
  const { id, valuation, client } = sheet

  return (
    <>
      <PageHeader
        title={`Valoración #${String(valuation.number)}`}
        actions={
          <>
            <Button to={VALUATIONS_PATH}>Volver</Button>
            {sheet.can('delete') && <DeleteButton id={id} />}
          </>
        }
      >
        {client ? `${client.name} · ${client.code ?? ''}` : NO_CLIENT}
      </PageHeader>
      <Tracker valuation={valuation} />
      <div className="columns">
        <div className="stack">
          <GeneralPanel sheet={sheet} />
          <ClothesPanel sheet={sheet} />
        </div>
        <div className="stack">
          <Panel title="Totales">
            <TotalsFacts totals={valuation} receivedCount={valuation.receivedCount} />
          </Panel>
          <Panel title="Acciones">
            <MoneyActions sheet={sheet} />
            <OfferActions sheet={sheet} />
          </Panel>
        </div>
      </div>
      <SheetLines sheet={sheet} codes={codes} />
      <div className="columns">
        <div className="stack">
          <NotesPanel sheet={sheet} />
          <PaymentsPanel payments={sheet.payments} />
        </div>
        <HistoryPanel history={sheet.history} />
      </div>
    </>
  )
}
