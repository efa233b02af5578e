'use client'

import { type ReactNode, useState } from 'react'

import { situationOf } from '@/domain/garment/names'
import { ClientPicker } from '@/features/clients/staff/client-picker'
import type { ClientChoice } from '@/features/valuations/queries/read-sheet'
import { DialogButton } from '@/ui/admin/form-dialog'
import { DayInput, TextInput } from '@/ui/admin/inputs'

import type { GarmentView } from '../queries/read-garments'
import { holdGarmentAction } from './actions'
import { StepDialog } from './step-dialog'

interface Props {
  garment: { id: number }
  onDone?: (garment: GarmentView) => void
}

export function HoldDialog({ garment: { id }, ...dialog }: Props & { onClose: () => void }): ReactNode {
  const [name, setName] = useState('')
  const [client, setClient] = useState<ClientChoice | null>(null)
  const [until, setUntil] = useState('')
  return (
    <StepDialog
      {...dialog}
      id={id}
      title="Reservar prenda"
      submit="Reservar"
      action={holdGarmentAction}
      input={{ name, clientId: client?.id, until: until || undefined }}
      fields={['name', 'until']}
      done={situationOf}
    >
      {(errors) => (
        <>
          <TextInput
            label="Para quién"
            hint="Un nombre, o elige abajo un cliente. No sale en la web, y se borra al acabar la reserva."
            value={name}
            error={errors.name}
            onChange={(typed) => {
              setName(typed)
              setClient(null)
            }}
          />
          <ClientPicker
            client={client}
            onChange={(chosen) => {
              setClient(chosen)
              setName('')
            }}
          />
          <DayInput
            label="Hasta el día"
            hint="Si lo dejas vacío, tres días de tienda abierta."
            value={until}
            error={errors.until}
            onChange={setUntil}
          />
        </>
      )}
    </StepDialog>
  )
}

export function HoldButton(props: Props): ReactNode {
  return <DialogButton label="Reservar">{(close) => <HoldDialog {...props} onClose={close} />}</DialogButton>
}
