'use client'

import './styles.css'

import { type ReactNode, useState } from 'react'

import { formatLongDay } from '@/domain/days'
import { garments } from '@/domain/text'
import { WhatsAppButton } from '@/features/notifications/staff/whatsapp-button'
import { PrintLinks } from '@/features/printing/staff/print-links'
import { valuationPath } from '@/features/valuations/paths'
import type { ClientChoice, Sheet } from '@/features/valuations/queries/read-sheet'
import { Button } from '@/ui/admin/button'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { useHydrated } from '@/ui/use-hydrated'

import { BagForm } from './bag-form'
import { FindFamily } from './find-family'
import { UnansweredBag, unansweredBag } from './unanswered-bag'

function Received({ sheet, onNext }: { sheet: Sheet; onNext: () => void }): ReactNode {
  const { id, number, receivedCount, expectedOn } = sheet.valuation
  return (
    <Panel title="Bolsa recibida">
      <p className="big-amount" role="status">
        <strong>#{number}</strong> {sheet.client?.name} ·{' '}
        {receivedCount > 0 ? garments(receivedCount) : 'sin contar'}
      </p>
      {expectedOn && <p>Valoración prevista para el {formatLongDay(expectedOn)}.</p>}
      <PrintLinks sheet={sheet} primary>
        {sheet.drafts.map((draft) => (
          <WhatsAppButton key={draft.topic} id={id} draft={draft}>
            Enviar el enlace
          </WhatsAppButton>
        ))}
      </PrintLinks>
      <div className="button-row">
        <Button onClick={onNext}>Recibir otra bolsa</Button>
        <Button to={valuationPath(id)}>Valorar ahora</Button>
      </div>
    </Panel>
  )
}

function Steps(): ReactNode {
  const [family, setFamily] = useState<ClientChoice | string | null>(null)
  const [sheet, setSheet] = useState<Sheet | null>(null)
  const [unanswered, setUnanswered] = useState(unansweredBag.read)

  function show(received: Sheet | null): void {
    unansweredBag.write(null)
    setUnanswered(null)
    setFamily(null)
    setSheet(received)
  }

  function changeFamily(chosen: ClientChoice | null): void {
    setFamily(chosen)
    if (!chosen) setUnanswered(unansweredBag.read())
  }

  const next = (): void => {
    setSheet(null)
  }

  if (sheet) return <Received sheet={sheet} onNext={next} />
  if (unanswered) return <UnansweredBag uid={unanswered} onKnown={show} />
  if (family === null) return <FindFamily onFound={setFamily} onNew={setFamily} />
  return <BagForm family={family} onFamily={changeFamily} onReceived={show} />
}

export function IntakeScreen({ paused }: { paused: boolean }): ReactNode {
  // Letters typed into a box that is not listening yet would find nobody.
  const hydrated = useHydrated()
  return (
    <div className="stack intake">
      <PageHeader title="Recepción" />
      {paused && (
        <p className="notice">
          La recogida está en pausa: la web dice que ahora no aceptáis bolsas. Aquí puedes recibirlas
          igualmente. <a href="/admin/web/necesitamos">Reanudar la recogida</a>
        </p>
      )}
      {hydrated ? <Steps /> : <span className="loading-ring" role="status" aria-label="Cargando" />}
    </div>
  )
}
