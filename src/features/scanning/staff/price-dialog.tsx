import { type ReactNode, useState } from 'react'

import { repriceSchema } from '@/domain/garment/inputs'
import { mention } from '@/domain/garment/names'
import { invalidInput } from '@/domain/result'
import { FormDialog } from '@/ui/admin/form-dialog'
import { TextInput } from '@/ui/admin/inputs'

import type { Reading } from './device'

const priceForm = repriceSchema.pick({ priceCents: true })

interface Props {
  reading: Reading
  onDone: (typed: string) => void
  onClose: () => void
}

/** It needs no network: the new price waits behind its scan. */
export function PriceDialog({ reading: { request, answer }, ...dialog }: Props): ReactNode {
  const [typed, setTyped] = useState('')
  const { error } = priceForm.safeParse({ priceCents: typed })
  return (
    <FormDialog
      {...dialog}
      title={answer?.garment ? mention(answer.garment) : request.code}
      submit="Guardar"
      fields={['priceCents']}
      action={() => Promise.resolve(error ? invalidInput(error) : { ok: true, value: typed })}
    >
      {(errors) => (
        <TextInput
          label={request.mode === 'vender' ? 'Precio de venta' : 'Precio rebajado'}
          inputMode="decimal"
          value={typed}
          error={errors.priceCents}
          onChange={setTyped}
        />
      )}
    </FormDialog>
  )
}
