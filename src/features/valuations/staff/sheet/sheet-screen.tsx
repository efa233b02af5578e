'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'

import { totalsOf } from '@/domain/valuation/amounts'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { hasFailed, isOpen } from '@/domain/valuation/state'
import { ContactPanel } from '@/features/notifications/staff/contact-panel'
import { MoneyActions } from '@/features/payments/staff/sheet/money-actions'
import { tagsPath } from '@/features/printing/paths'
import { PrintLinks } from '@/features/printing/staff/print-links'
import type { Palette } from '@/features/valuing/queries/read-palette'
import { expectedLines } from '@/features/valuing/staff/pending/expected'
import { PendingNotices } from '@/features/valuing/staff/pending/notices'
import { type Pending, usePending } from '@/features/valuing/staff/pending/use-pending'
import { SendBar } from '@/features/valuing/staff/send-bar'
import { Valuing } from '@/features/valuing/staff/valuing'
import { Button } from '@/ui/admin/button'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { LeavingButton } from '@/ui/admin/unsaved-forms'

import { VALUATIONS_PATH } from '../../paths'
import type { Sheet } from '../../queries/read-sheet'
import { LineTable } from '../line-table'
import { NO_CLIENT } from '../names'
import { TotalsFacts } from '../totals'
import { hasVisitWork } from '../visit/plan'
import { VisitDialog } from '../visit/visit-dialog'
import { ClothesPanel } from './clothes-panel'
import { DeleteButton } from './delete-button'
import { ExplainedPanel } from './explained-panel'
import { GeneralPanel } from './general-panel'
import { HistoryPanel, PaymentsPanel } from './history-panel'
import { NotesPanel } from './notes-panel'
import { OfferActions } from './offer-actions'
import { Tracker } from './tracker'
import { type LiveSheet, useSheet } from './use-sheet'

function Valued({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { valuation, lines } = sheet
  return (
    <>
      <div className="columns">
        <div className="stack">
          <GeneralPanel sheet={sheet} />
          <ClothesPanel sheet={sheet} />
          <ExplainedPanel valuation={valuation} />
        </div>
        <div className="stack">
          <Panel title="Totales">
            <TotalsFacts totals={valuation} receivedCount={valuation.receivedCount} />
          </Panel>
          <Panel title="Acciones">
            <MoneyActions sheet={sheet} />
            <OfferActions sheet={sheet} />
          </Panel>
          {valuation.erased ? (
            <p className="notice">{OBSTACLES.erased.text}.</p>
          ) : (
            <ContactPanel sheet={sheet} />
          )}
        </div>
      </div>
      <LineTable lines={lines} />
    </>
  )
}

function RecordPanels({ sheet, pending }: { sheet: LiveSheet; pending: Pending }): ReactNode {
  return (
    <div className="columns">
      <div className="stack">
        <Panel title="Imprimir">
          <PrintLinks sheet={sheet} />
        </Panel>
        {!sheet.valuation.erased && <NotesPanel sheet={sheet} pending={pending} />}
        <PaymentsPanel payments={sheet.payments} documents={sheet.documents} />
      </div>
      <HistoryPanel history={sheet.history} />
    </div>
  )
}

interface Props {
  initial: Sheet
  palette: Palette
}

export function SheetScreen({ initial, palette }: Props): ReactNode {
  const router = useRouter()
  const sheet = useSheet(initial)
  const pending = usePending(sheet)
  const { id, valuation, client } = sheet
  const lines = expectedLines(sheet, pending.entries, palette.codes)
  const open = isOpen(valuation)
  const [serving, setServing] = useState(false)
  const toggle = (): void => {
    setServing(!serving)
  }

  return (
    <>
      <PageHeader
        title={`Valoración #${String(valuation.number)}`}
        actions={
          <>
            <LeavingButton
              onClick={() => {
                void pending.flush().then(() => {
                  router.push(VALUATIONS_PATH)
                })
              }}
            >
              Volver
            </LeavingButton>
            {sheet.can('delete') && <DeleteButton id={id} />}
            {sheet.lines.length > 0 && !hasFailed(valuation) && (
              <Button to={tagsPath(id)}>Etiquetas de precio</Button>
            )}
            {hasVisitWork(valuation, sheet.circumstances) && (
              <Button look="primary" onClick={toggle}>
                La familia está aquí
              </Button>
            )}
          </>
        }
      >
        {client ? `${client.name} · ${client.code ?? ''}` : NO_CLIENT}
      </PageHeader>
      {open ? (
        <>
          <Valuing {...{ sheet, palette, pending, lines }} />
          {/* Down here, so that a tablet on its side has room for all the buttons. */}
          <Tracker valuation={valuation} />
          <div className="columns">
            <GeneralPanel sheet={sheet} />
            <ContactPanel sheet={sheet} />
          </div>
          <ClothesPanel sheet={sheet} />
        </>
      ) : (
        <>
          <Tracker valuation={valuation} />
          <PendingNotices pending={pending} open={false} />
          <Valued sheet={sheet} />
        </>
      )}
      <RecordPanels sheet={sheet} pending={pending} />
      {open && <SendBar sheet={sheet} pending={pending} totals={totalsOf(lines)} />}
      {serving && <VisitDialog sheet={sheet} onClose={toggle} />}
    </>
  )
}
