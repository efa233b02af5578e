import { Check } from 'lucide-react'
import type { ReactNode } from 'react'

import { garmentName } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { formatEuros } from '@/domain/money'
import { garments } from '@/domain/text'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { SelectInput } from '@/ui/admin/inputs'
import { useHydrated } from '@/ui/use-hydrated'

import type { Draft } from '../drafts'
import type { Bag, BagChoice, UntaggedLine } from '../queries/read-bags'

interface RowProps {
  name: string
  priceCents: number
  details: (string | null | undefined)[]
  done?: string | false
  onPick: () => void
}

function Row({ name, priceCents, details, done, onPick }: RowProps): ReactNode {
  return (
    <li>
      <button type="button" onClick={onPick}>
        <span>
          <strong>
            {name} · {formatEuros(priceCents)}
          </strong>
          <small className="muted">{details.filter(Boolean).join(' · ')}</small>
        </span>
        {done && (
          <span className="bag-rows__done">
            <Check size={16} aria-hidden /> {done}
          </span>
        )}
      </button>
    </li>
  )
}

interface Props {
  bags: BagChoice[]
  bag: Bag | null
  drafts: Draft[]
  onOpen: (id: number | null) => void
  onPick: (garment: GarmentView) => void
  onPickLine: (bag: Bag, line: UntaggedLine) => void
}

export function BagPicker({ bags, bag, drafts, onOpen, onPick, onPickLine }: Props): ReactNode {
  const hydrated = useHydrated()
  const choices = bag && !bags.some(({ id }) => id === bag.id) ? [bag, ...bags] : bags
  if (choices.length === 0) return null

  const doneWith = ({ id, productId }: GarmentView): string | false =>
    drafts.some(({ garment }) => garment.id === id) ? 'Con foto' : productId !== null && 'En el catálogo'

  return (
    <>
      <SelectInput
        label="O elígela de su bolsa"
        blank="Ninguna bolsa"
        options={choices.map(({ id, name }) => [String(id), name])}
        disabled={!hydrated}
        value={String(bag?.id ?? '')}
        onChange={(id) => {
          onOpen(Number(id) || null)
        }}
      />
      {bag?.garments.length === 0 && bag.lines.length === 0 && (
        <p className="empty">En esta bolsa no queda ninguna prenda que publicar.</p>
      )}
      {bag && (
        <ul className="divided bag-rows" aria-label="Prendas de la bolsa">
          {bag.garments.map((garment) => (
            <Row
              key={garment.id}
              name={garmentName(garment)}
              priceCents={garment.priceCents}
              details={[garmentNumber(garment.id), garment.size]}
              done={doneWith(garment)}
              onPick={() => {
                onPick(garment)
              }}
            />
          ))}
          {bag.lines.map((line) => (
            <Row
              key={line.uid}
              name={line.label}
              priceCents={line.priceCents}
              details={[`${garments(line.quantity)} sin etiquetar`, line.size]}
              onPick={() => {
                onPickLine(bag, line)
              }}
            />
          ))}
        </ul>
      )}
    </>
  )
}
