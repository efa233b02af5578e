'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'

import { totalsOf } from '@/domain/valuation/amounts'
import { hasFailed, isOpen } from '@/domain/valuation/state'
import { Button } from '@/ui/admin/button'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { LeavingButton } from '@/ui/admin/unsaved-forms'

import { CounterDialog } from '../counter/counter-dialog'
import { hasCounterWork } from '../counter/plan'
import { LineTable } from '../editor/line-table'
import { TotalsFacts } from '../editor/totals'
import { NO_CLIENT } from '../labels'
import { expectedLines } from '../outbox/expected'
import { OutboxNotices } from '../outbox/notices'
import { type Outbox, useOutbox } from '../outbox/use-outbox'
import { tagsPath, VALUATIONS_PATH } from '../paths'
import { PrintLinks } from '../print-links'
import type { Palette } from '../read-palette'
import type { Sheet } from '../read-sheet'
import { ClothesPanel } from './clothes-panel'
import { ContactPanel } from './contact-panel'
import { DeleteButton } from './delete-button'
import { ExplainedPanel } from './explained-panel'
import { GeneralPanel } from './general-panel'
import { HistoryPanel, PaymentsPanel } from './history-panel'
import { MoneyActions } from './money-actions'
import { NotesPanel } from './notes-panel'
import { OfferActions } from './offer-actions'
import { SendBar } from './send-bar'
import { Tracker } from './tracker'
import { type LiveSheet, useSheet } from './use-sheet'
import { Valuing } from './valuing'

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

function Record({ sheet, outbox }: { sheet: LiveSheet; outbox: Outbox }): ReactNode {
  return (
    <div className="columns">
      <div className="stack">
        <Panel title="Imprimir">
          <PrintLinks sheet={sheet} />
        </Panel>
        {!sheet.valuation.erased && <NotesPanel sheet={sheet} outbox={outbox} />}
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
  const outbox = useOutbox(sheet)
  const { id, valuation, client } = sheet
  const lines = expectedLines(sheet, outbox.entries, palette.codes)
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
                void outbox.flush().then(() => {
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
            {hasCounterWork(valuation) && (
              <Button look="primary" onClick={toggle}>
                La familia está aquí
              </Button>
            )}
          </>
        }
      >
        {client ? `${client.name} · ${client.code ?? ''}` : NO_CLIENT}
      </PageHeader>
      <Tracker valuation={valuation} />
      {open ? (
        <>
          <Valuing {...{ sheet, palette, outbox, lines }} />
          <div className="columns">
            <GeneralPanel sheet={sheet} />
            <ContactPanel sheet={sheet} />
          </div>
          <ClothesPanel sheet={sheet} />
        </>
      ) : (
        <>
          <OutboxNotices outbox={outbox} open={false} />
          <Valued sheet={sheet} />
        </>
      )}
      <Record sheet={sheet} outbox={outbox} />
      {open && <SendBar sheet={sheet} outbox={outbox} totals={totalsOf(lines)} />}
      {serving && <CounterDialog sheet={sheet} onClose={toggle} />}
    </>
  )
}
