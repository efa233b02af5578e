import { type ReactNode, useState, useTransition } from 'react'

import type { Day } from '@/domain/days'
import { garmentName } from '@/domain/garment/names'
import { formatEuros } from '@/domain/money'
import { capitalised, garments } from '@/domain/text'
import { Button } from '@/ui/admin/button'
import { Dialog } from '@/ui/dialog'

import { MOST_AT_ONCE, nextMonday, onMonday, whyLeftOut } from '../drafts'
import type { Outcome } from '../use-cases/publish-drafts'
import { listingApi } from './api'
import { DraftPhoto } from './draft-photo'
import type { ShownDraft } from './use-drafts'

export function LeftOut({ title, reasons }: { title: string; reasons: string[] }): ReactNode {
  if (reasons.length === 0) return null
  return (
    <div className="notice left-out">
      <strong>{title}</strong>
      <ul>
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </div>
  )
}

function Card({ draft }: { draft: ShownDraft }): ReactNode {
  const { size, condition, brand, priceCents, beforeCents, state } = draft.garment
  return (
    <li>
      <DraftPhoto draft={draft} />
      <strong>{garmentName(draft.garment)}</strong>
      <small className="muted">
        {[size, condition, brand, state === 'reservada' && 'reservada'].filter(Boolean).join(' · ')}
      </small>
      <p>
        <strong>{formatEuros(priceCents)}</strong>{' '}
        {beforeCents && <s className="muted">{formatEuros(beforeCents)}</s>}
      </p>
    </li>
  )
}

interface Props {
  drafts: ShownDraft[]
  today: Day
  onDone: (outcome: Outcome) => Promise<void>
  onClose: () => void
}

/** What will go on the web and what will not. A photo joins it as it arrives. */
export function Preview({ drafts: latest, today, onDone, onClose }: Props): ReactNode {
  const [working, startWorking] = useTransition()
  const [fault, setFault] = useState<string>()
  // After a lost answer they may have left the list, and trying again must ask about the same ones.
  const [tried, setTried] = useState<ShownDraft[]>()
  const drafts = tried ?? latest
  const ready = drafts.filter((draft) => !whyLeftOut(draft)).slice(0, MOST_AT_ONCE)
  const reasons = drafts.flatMap((draft) => whyLeftOut(draft) ?? [])
  const monday = nextMonday(today)

  function publish(on?: Day): void {
    setTried(drafts)
    startWorking(async () => {
      const asked = ready.map(({ uid, garment }) => ({ id: garment.id, uid }))
      const result = await listingApi.publish(asked, on)
      if (result.ok) await onDone({ ...result.value, leftOut: [...result.value.leftOut, ...reasons] })
      else setFault(result.message)
    })
  }

  const disabled = working || ready.length === 0
  return (
    <Dialog
      title={ready.length > 0 ? `Publicar ${garments(ready.length)}` : 'Ninguna prenda está lista'}
      className="dialog listing-preview"
      onClose={onClose}
    >
      <div className="stack" role="group" aria-label="Vista previa" tabIndex={0}>
        <LeftOut title="Se quedan sin publicar" reasons={reasons} />
        <ul className="plain-list draft-grid">
          {ready.map((draft) => (
            <Card key={draft.uid} draft={draft} />
          ))}
        </ul>
      </div>
      {fault && (
        <p role="alert" className="field__error">
          {fault}
        </p>
      )}
      <div className="button-row">
        <Button
          disabled={disabled}
          onClick={() => {
            publish(monday)
          }}
        >
          {capitalised(onMonday(monday))}
        </Button>
        <Button onClick={onClose}>Volver</Button>
        <Button
          look="primary"
          disabled={disabled}
          onClick={() => {
            publish()
          }}
        >
          Publicar ahora
        </Button>
      </div>
    </Dialog>
  )
}
