'use client'

import Link from 'next/link'
import { type ReactNode, useState } from 'react'

import { type Day, formatDay } from '@/domain/days'
import { daysOnSale } from '@/domain/garment/garment'
import { allows } from '@/domain/garment/lifecycle'
import { garmentName, RETIRE_NAMES } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { type MarkdownRule, suggestedPrice } from '@/domain/garment/prices'
import type { Stock } from '@/domain/label-stock'
import { formatEuros } from '@/domain/money'
import { counted } from '@/domain/text'
import { DataTable } from '@/ui/admin/layout'
import { Tick } from '@/ui/admin/tick'

import { garmentPath, type Tab } from '../paths'
import type { GarmentView } from '../queries/read-garments'
import { canCancel, CancelButton, MarkDownButton, PrintTags } from './bulk-actions'
import { StateBadge } from './state-badge'

interface Props {
  rows: GarmentView[]
  /** Null when they are in any state. */
  tab: Tab | null
  rule: MarkdownRule
  today: Day
  labelStock: Stock
  /** How many tags are due on all the pages, where those are what it lists. */
  allDue?: number
  /** How many there are. */
  children: string
}

function since(garment: GarmentView, today: Day): string {
  const { soldOn, retiredOn, retireReason, heldUntil, heldFor } = garment
  if (soldOn) return `El ${formatDay(soldOn)}`
  if (retiredOn && retireReason) return `${RETIRE_NAMES[retireReason]} el ${formatDay(retiredOn)}`
  if (heldUntil) return [heldFor, `hasta el ${formatDay(heldUntil)}`].filter(Boolean).join(', ')
  const days = garment.state === 'a_la_venta' ? daysOnSale(garment, today) : null
  if (days === null) return ''
  return days === 0 ? 'Desde hoy' : `Desde hace ${counted(days, 'día', 'días')}`
}

function Price({ garment, suggested }: { garment: GarmentView; suggested: number | null }): ReactNode {
  const { priceCents, soldCents, beforeCents } = garment
  if (suggested)
    return (
      <>
        <span className="muted">{formatEuros(priceCents)} →</span> {formatEuros(suggested)}
      </>
    )
  return (
    <>
      {formatEuros(soldCents ?? priceCents)}
      {beforeCents && !soldCents && <small className="muted">Antes {formatEuros(beforeCents)}</small>}
    </>
  )
}

export function GarmentTable({ rows, tab, rule, today, labelStock, allDue, children }: Props): ReactNode {
  const [ticked, setTicked] = useState<number[]>([])
  const choosable = rows.filter((garment) => allows(garment, 'print'))
  const chosen = choosable.filter(({ id }) => ticked.includes(id))
  const canChoose = choosable.length > 0
  const toPrint = chosen.length > 0 ? chosen.map(({ id }) => id) : allDue && { due: allDue }

  return (
    <>
      <div className="spread">
        {canChoose && (
          <Tick
            label="Marcar toda la página"
            checked={chosen.length === choosable.length}
            onChange={(checked) => {
              setTicked(checked ? choosable.map(({ id }) => id) : [])
            }}
          />
        )}
        <p className="muted" role="status">
          {children}
        </p>
      </div>
      <DataTable
        label="Prendas"
        columns={{
          Marcada: canChoose && 'unseen',
          Prenda: 'text',
          Talla: 'text',
          Situación: 'text',
          Precio: 'number',
        }}
      >
        {rows.map((garment) => {
          const { id, size, brand, state, bagNumber } = garment
          return (
            <tr key={id} className="row-link garment-row">
              {canChoose && (
                <td className="garment-row__tick">
                  <Tick
                    unlabelled
                    label={`Marcar ${garmentNumber(id)}`}
                    disabled={!choosable.includes(garment)}
                    checked={chosen.includes(garment)}
                    onChange={(checked) => {
                      setTicked(checked ? [...ticked, id] : ticked.filter((other) => other !== id))
                    }}
                  />
                </td>
              )}
              <th scope="row" className="wraps">
                <Link href={garmentPath(id)} prefetch={false}>
                  {garmentName(garment)}
                </Link>
                <small className="muted">
                  {[garmentNumber(id), brand, bagNumber && `#${String(bagNumber)}`]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </th>
              <td className="garment-row__size">{size ?? <span className="muted">Sin talla</span>}</td>
              <td className="garment-row__state">
                {(tab === null || tab === 'etiquetas') && <StateBadge state={state} />}{' '}
                {since(garment, today)}
              </td>
              <td className="number strong garment-row__price">
                <Price
                  garment={garment}
                  suggested={tab === 'rebajar' ? suggestedPrice(garment, rule) : null}
                />
              </td>
            </tr>
          )
        })}
      </DataTable>
      {toPrint ? (
        <div className="bottom-bar garment-bar">
          <MarkDownButton garments={chosen} rule={rule} primary={tab === 'rebajar'} />
          {tab !== 'rebajar' && <PrintTags which={toPrint} labelStock={labelStock} />}
          {tab !== 'rebajar' && chosen.length > 0 && chosen.every(canCancel) && (
            <CancelButton ids={chosen.map(({ id }) => id)} />
          )}
        </div>
      ) : null}
    </>
  )
}
