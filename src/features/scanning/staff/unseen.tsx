import { toast } from '@payloadcms/ui'
import Link from 'next/link'
import { type ReactNode, useRef, useState } from 'react'

import { garmentName } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { formatEuros } from '@/domain/money'
import { counted, garments as someGarments } from '@/domain/text'
import { garmentPath } from '@/features/garments/paths'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Badge, Panel } from '@/ui/admin/layout'
import { Tick } from '@/ui/admin/tick'
import { newUid } from '@/ui/uid'

import { scanningApi } from './api'

interface Props {
  stocktake: number
  garments: GarmentView[]
  page: number
  pages: number
  /** While this device has scans to send, some of which may be on the list. */
  locked: boolean
  onPage: (page: number) => void
  onChange: () => void
}

/** A held garment is kept apart, and one without a tag could not be scanned: each must be ticked by itself. */
function isLikelyLost({ state, taggedOn }: GarmentView): boolean {
  return state === 'a_la_venta' && taggedOn !== null
}

export function Unseen({ stocktake, garments, page, pages, locked, onPage, onChange }: Props): ReactNode {
  const [ticked, setTicked] = useState<number[]>([])
  const uid = useRef<string>(null)
  const ids = garments.map(({ id }) => id).filter((id) => ticked.includes(id))
  const likely = garments.filter(isLikelyLost).map(({ id }) => id)

  async function retire(): Promise<void> {
    uid.current ??= newUid()
    const result = await scanningApi.retire(stocktake, ids, uid.current)
    if (result.ok) {
      toast.success(counted(result.value, 'prenda retirada', 'prendas retiradas'))
      uid.current = null
      setTicked([])
    } else toast.error(result.message)
    onChange()
  }

  if (garments.length === 0) return <p className="notice notice--good">No falta ninguna prenda.</p>
  return (
    <Panel title="No se han visto">
      <p className="muted">
        Antes de retirar nada, escanea en «Vender» las etiquetas de lo vendido que tengas guardadas.
      </p>
      <div className="button-row">
        <Button
          disabled={likely.length === 0 && ids.length === 0}
          onClick={() => {
            setTicked(ids.length > 0 ? [] : likely)
          }}
        >
          {ids.length > 0 ? 'Desmarcar' : `Marcar ${someGarments(likely.length)}`}
        </Button>
        {ids.length > 0 && (
          <ConfirmButton
            look="danger"
            disabled={locked}
            question={`¿Retirar ${counted(ids.length, 'prenda como perdida', 'prendas como perdidas')}?`}
            explanation="Lo retirado sale de las existencias y de la web. Se puede deshacer en la ficha de cada prenda."
            confirm="Retirar"
            onConfirm={retire}
          >
            Retirar {someGarments(ids.length)}
          </ConfirmButton>
        )}
      </div>
      <ul className="work-rows unseen">
        {garments.map((garment) => {
          const { id, size, brand, state, taggedOn, priceCents } = garment
          return (
            <li key={id}>
              <Tick
                unlabelled
                label={`Marcar ${garmentNumber(id)}`}
                checked={ids.includes(id)}
                onChange={(checked) => {
                  setTicked(checked ? [...ids, id] : ids.filter((other) => other !== id))
                }}
              />
              <p>
                <Link href={garmentPath(id)} prefetch={false}>
                  {garmentName(garment)}
                </Link>
                <span className="muted">{[garmentNumber(id), size, brand].filter(Boolean).join(' · ')}</span>
              </p>
              {state === 'reservada' && <Badge tone="waiting">Reservada</Badge>}
              {!taggedOn && <Badge tone="quiet">Sin etiqueta</Badge>}
              <strong>{formatEuros(priceCents)}</strong>
            </li>
          )
        })}
      </ul>
      {pages > 1 && (
        <div className="pager">
          {page > 1 && (
            <Button
              onClick={() => {
                onPage(page - 1)
              }}
            >
              Anterior
            </Button>
          )}
          <span>
            Página {page} de {pages}
          </span>
          {page < pages && (
            <Button
              onClick={() => {
                onPage(page + 1)
              }}
            >
              Siguiente
            </Button>
          )}
        </div>
      )}
    </Panel>
  )
}
