'use client'

import { Printer } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import { formatEuros } from '@/domain/money'
import { editProductPath } from '@/features/catalogue/paths'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import type { ValuationLine } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { Button } from '@/ui/admin/button'
import { TabLink } from '@/ui/admin/tab-link'

import { printPath } from '../paths'
import type { Paper } from '../queries/label-pdfs'
import { describeLineAction } from './actions'

const DETAILS = [
  ['size', 'Talla', SIZES],
  ['condition', 'Estado', CONDITIONS],
] as const

type Details = Partial<Record<(typeof DETAILS)[number][0], string | null>>

interface Props {
  sheet: LiveSheet
  line: ValuationLine
  paper: Paper
}

export function TagRow(props: Props): ReactNode {
  const {
    sheet: { id, change },
    line,
    paper,
  } = props
  const { uid, label, code, quantity, priceCents, product } = line
  const copies = quantity === 1 ? 'Una' : `Las ${String(quantity)}`
  // Shown until the server answers, so that a choice does not flick back.
  const [chosen, setChosen] = useState<Details>({})

  async function describe(details: Details): Promise<void> {
    setChosen(details)
    await change(() => describeLineAction({ id, uid, ...details }), 'Etiqueta actualizada')
    setChosen({})
  }

  return (
    <li>
      <p>
        <strong>
          {label} · {formatEuros(priceCents)}
        </strong>
        <small className="muted">
          {quantity} × {code}
        </small>
      </p>
      <div className="button-row">
        {DETAILS.map(([name, caption, options]) => (
          <select
            key={name}
            className="field__control"
            aria-label={`${caption} de ${label}`}
            value={chosen[name] ?? line[name] ?? ''}
            onChange={({ target }) => void describe({ [name]: target.value || null })}
          >
            <option value="">{caption}…</option>
            {options.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        ))}
        <TabLink
          href={printPath(id, 'tags', { ...paper, line: uid })}
          aria-label={`Imprimir ${copies.toLowerCase()} de ${label}`}
        >
          <Printer size={18} aria-hidden /> {copies}
        </TabLink>
        {product && <Button to={editProductPath(idOf(product))}>Ver producto</Button>}
      </div>
    </li>
  )
}
