'use client'

import './styles.css'

import { type ReactNode, useState } from 'react'

import type { Day } from '@/domain/days'
import { counted, garments } from '@/domain/text'
import { STAFF_LIST_PATH } from '@/features/catalogue/paths'
import { Button } from '@/ui/admin/button'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { ScanField } from '@/ui/admin/scan/scan-field'

import { onMonday, whyLeftOut } from '../drafts'
import type { BagChoice } from '../queries/read-bags'
import type { Waiting } from '../queries/read-drafts'
import type { Outcome } from '../use-cases/publish-drafts'
import { BagPicker } from './bag-picker'
import { DraftGrid } from './draft-grid'
import { GarmentCard } from './garment-card'
import { LeftOut, Preview } from './preview'
import { type ShownDraft, useDrafts } from './use-drafts'
import { type Opening, usePicking } from './use-picking'

function publishedText(days: Day[], today: Day): string {
  const later = days.filter((day) => day > today)
  const shown = days.length - later.length
  const [monday] = later.toSorted().reverse()
  return [
    shown > 0 && `${counted(shown, 'prenda ya está', 'prendas ya están')} en la web.`,
    monday && `${counted(later.length, 'prenda saldrá', 'prendas saldrán')} ${onMonday(monday)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function progressText(drafts: ShownDraft[], holdUp: string | null): string {
  const { length: going } = drafts.filter(({ upload }) => upload && !upload.fault)
  const { length: ready } = drafts.filter((draft) => !whyLeftOut(draft))
  if (going === 0) return holdUp ?? `${String(ready)} de ${garments(drafts.length)} a punto`
  return holdUp
    ? `${holdUp}. ${counted(going, 'foto espera', 'fotos esperan')} aquí: puedes seguir.`
    : `Subiendo ${counted(going, 'foto', 'fotos')}…`
}

interface Props extends Opening {
  waiting: Waiting
  bags: BagChoice[]
  brands: string[]
}

export function ListingScreen({ waiting, bags, brands, ...opening }: Props): ReactNode {
  const { drafts, today, holdUp, reload } = useDrafts(waiting)
  const { bag, garment, fault, openBag, pick, putDown, pickLine, scan } = usePicking(opening)
  const [previewing, setPreviewing] = useState(false)
  const [outcome, setOutcome] = useState<Outcome | null>(null)
  const draft = drafts.find((each) => each.garment.id === garment?.id)

  async function showOutcome(latest: Outcome): Promise<void> {
    await Promise.all([reload(), openBag(bag?.id ?? null)])
    setOutcome(latest)
    setPreviewing(false)
    scrollTo(0, 0)
  }

  return (
    <div className="listing">
      <PageHeader title="Publicar prendas">
        Escanea la etiqueta, haz la foto y pasa a la siguiente.
      </PageHeader>
      {outcome && (
        <div className="stack" role="status">
          {outcome.published.length > 0 && (
            <div className="notice notice--good notice--row">
              <p>{publishedText(outcome.published, today)}</p>
              <Button to={STAFF_LIST_PATH}>Ver productos</Button>
            </div>
          )}
          <LeftOut title="Se han quedado sin publicar" reasons={outcome.leftOut} />
        </div>
      )}
      <div className="columns">
        <div className="stack">
          <ScanField onScan={(code) => void scan(code)} cameraPaused={garment !== null || previewing} />
          <BagPicker
            {...{ bags, bag, drafts }}
            onOpen={(id) => void openBag(id)}
            onPick={pick}
            onPickLine={(...line) => void pickLine(...line)}
          />
        </div>
        <Panel title="Por publicar">
          {drafts.length > 0 ? (
            <DraftGrid drafts={drafts} onPick={pick} />
          ) : (
            <p className="muted">
              Aquí esperan las prendas fotografiadas, hasta que las publiques todas juntas.
            </p>
          )}
        </Panel>
      </div>

      <div className="bottom-bar listing__bar">
        {fault && (
          <p role="alert" className="notice notice--bad">
            {fault}
          </p>
        )}
        {drafts.length > 0 && (
          <>
            <p role="status">{progressText(drafts, holdUp)}</p>
            <Button
              look="primary"
              onClick={() => {
                setOutcome(null)
                setPreviewing(true)
              }}
            >
              Revisar y publicar
            </Button>
          </>
        )}
      </div>
      {garment && (
        <GarmentCard
          key={garment.id}
          garment={draft?.garment ?? garment}
          draft={draft}
          brands={brands}
          onChanged={(changed) => {
            pick(changed)
            void reload()
          }}
          onClose={() => {
            putDown(draft?.garment ?? garment)
          }}
        />
      )}
      {previewing && (
        <Preview
          {...{ drafts, today }}
          onDone={showOutcome}
          onClose={() => {
            setPreviewing(false)
          }}
        />
      )}
    </div>
  )
}
