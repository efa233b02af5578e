'use client'

import { type ReactNode, useState } from 'react'

import { dayOf } from '@/domain/days'
import { changesFrom } from '@/domain/edits'
import { lawfulBefore } from '@/domain/garment/prices'
import { formatAmount, formatEuros, parseEuros } from '@/domain/money'
import { TextInput } from '@/ui/admin/inputs'

import type { GarmentView } from '../queries/read-garments'
import { describeGarmentAction, markDownGarmentAction, repriceGarmentAction } from './actions'
import { binder, DescriptionFields } from './fields'
import { type DialogProps, StepDialog } from './step-dialog'

function newPriceText({ priceCents, tagDue }: GarmentView): string {
  return `Ahora cuesta ${formatEuros(priceCents)}${tagDue ? ': imprime su etiqueta nueva' : ''}`
}

function beforeHint(garment: GarmentView, typed: string): string | undefined {
  const cents = parseEuros(typed)
  if (!cents || cents >= garment.priceCents) return undefined
  const before = lawfulBefore(garment, cents, dayOf(new Date()))
  return before
    ? `Dirá «Antes ${formatEuros(before)}», su precio más bajo de los últimos 30 días.`
    : 'No dirá «Antes»: en los últimos 30 días ya ha costado eso o menos.'
}

export function MarkdownDialog({
  garment,
  suggested,
  onClose,
}: DialogProps & { suggested: number | null }): ReactNode {
  const [price, setPrice] = useState(suggested ? formatAmount(suggested) : '')
  return (
    <StepDialog
      id={garment.id}
      title="Rebajar prenda"
      submit="Rebajar"
      action={markDownGarmentAction}
      input={{ priceCents: price, seenCents: garment.priceCents }}
      fields={['priceCents']}
      done={newPriceText}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <p>
            Ahora cuesta {formatEuros(garment.priceCents)}.
            {garment.section === 'novedad' && ' En la web pasará al outlet.'}
          </p>
          <TextInput
            label="Precio rebajado"
            hint={beforeHint(garment, price)}
            inputMode="decimal"
            value={price}
            error={errors.priceCents}
            onChange={setPrice}
          />
        </>
      )}
    </StepDialog>
  )
}

export function RepriceDialog({ garment, onClose }: DialogProps): ReactNode {
  const [price, setPrice] = useState(formatAmount(garment.priceCents))
  return (
    <StepDialog
      id={garment.id}
      title="Cambiar precio"
      submit="Guardar"
      action={repriceGarmentAction}
      input={{ priceCents: price, seenCents: garment.priceCents }}
      fields={['priceCents']}
      done={newPriceText}
      onClose={onClose}
    >
      {(errors) => (
        <TextInput
          label="Precio"
          hint="No se anuncia como rebaja, ni cambia lo que se paga a la familia."
          inputMode="decimal"
          value={price}
          error={errors.priceCents}
          onChange={setPrice}
        />
      )}
    </StepDialog>
  )
}

export function DescribeDialog({ garment, onClose }: DialogProps): ReactNode {
  const { id, kind, size, condition, brand } = garment
  const seen = { kind: kind ?? '', size: size ?? '', condition: condition ?? '', brand: brand ?? '' }
  // Only the changes, so that what another device saves meanwhile shows through.
  const [changes, setChanges] = useState<Partial<typeof seen>>({})
  return (
    <StepDialog
      id={id}
      title="Datos de la prenda"
      submit="Guardar"
      action={describeGarmentAction}
      input={{ ...changes, seen }}
      fields={Object.keys(seen)}
      done={() => 'Prenda actualizada'}
      onClose={onClose}
    >
      {(errors) => {
        const bind = binder({ ...seen, ...changes }, errors, (typed) => {
          setChanges(changesFrom(seen, typed))
        })
        return (
          <>
            <TextInput label="Clase de prenda" {...bind('kind')} />
            <DescriptionFields bind={bind} />
          </>
        )
      }}
    </StepDialog>
  )
}
