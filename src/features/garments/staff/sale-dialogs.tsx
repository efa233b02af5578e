'use client'

import { type ReactNode, useState } from 'react'

import { dayOf, formatDay } from '@/domain/days'
import { RETIRE_REASONS, type RetireReason } from '@/domain/garment/garment'
import { RETIRE_NAMES, situationOf } from '@/domain/garment/names'
import { formatAmount, formatEuros } from '@/domain/money'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { DayInput, TextInput } from '@/ui/admin/inputs'

import { retireGarmentAction, sellGarmentAction } from './actions'
import { type DialogProps, StepDialog } from './step-dialog'

export function SellDialog({ garment, onClose }: DialogProps): ReactNode {
  const [price, setPrice] = useState(formatAmount(garment.priceCents))
  const [day, setDay] = useState(() => formatDay(dayOf(new Date())))
  const isHeld = garment.state === 'reservada'
  return (
    <StepDialog
      id={garment.id}
      title="Vender prenda"
      submit={isHeld ? 'Vender de todos modos' : 'Vender'}
      action={sellGarmentAction}
      input={{ priceCents: price, day, despiteHold: isHeld }}
      fields={['priceCents', 'day']}
      done={({ soldCents }) =>
        soldCents ? `Vendida por ${formatEuros(soldCents)}` : 'Esa venta se ha deshecho'
      }
      onClose={onClose}
    >
      {(errors) => (
        <>
          {isHeld && <p className="notice">{situationOf(garment)}.</p>}
          <TextInput
            label="Precio de venta"
            inputMode="decimal"
            value={price}
            error={errors.priceCents}
            onChange={setPrice}
          />
          <DayInput label="Día de la venta" value={day} error={errors.day} onChange={setDay} />
        </>
      )}
    </StepDialog>
  )
}

export function RetireDialog({ garment, onClose }: DialogProps): ReactNode {
  const [reason, setReason] = useState<RetireReason>()
  return (
    <StepDialog
      id={garment.id}
      title="Retirar prenda"
      submit="Retirar"
      action={retireGarmentAction}
      input={{ reason }}
      fields={['reason']}
      done={situationOf}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <p>Sale de las existencias y de la web. Se puede deshacer.</p>
          {garment.state === 'reservada' && <p className="notice">{situationOf(garment)}.</p>}
          <ChoiceGroup
            label="Motivo"
            options={RETIRE_REASONS}
            labels={RETIRE_NAMES}
            value={reason}
            error={errors.reason}
            onChoose={setReason}
          />
        </>
      )}
    </StepDialog>
  )
}
