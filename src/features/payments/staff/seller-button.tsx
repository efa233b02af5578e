'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import type { SellerDetails } from '@/domain/payments/document'
import { SELLER_FIELDS, SellerFields } from '@/features/purchase-documents/staff/seller-fields'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'

import type { Debt } from '../queries/read-owed'
import { completeSellerAction } from './actions'

function SellerDialog({ client, onClose }: Pick<Debt, 'client'> & { onClose: () => void }): ReactNode {
  const [seller, setSeller] = useState<SellerDetails>({})
  return (
    <FormDialog
      title={`Datos de ${client.name}`}
      submit="Guardar"
      fields={SELLER_FIELDS}
      action={() => completeSellerAction({ client: client.id, seller })}
      onDone={() => toast.success('Datos guardados')}
      onClose={onClose}
    >
      {(errors) => (
        <SellerFields missing={client.missing} typed={seller} errors={errors} onChange={setSeller} />
      )}
    </FormDialog>
  )
}

/** Shown while the client's purchase document would have blanks. */
export function SellerButton({ client }: Pick<Debt, 'client'>): ReactNode {
  const { missing } = client
  const lacking = [
    missing.some((detail) => detail !== 'nif') && 'domicilio',
    missing.includes('nif') && 'NIF',
  ]
  if (missing.length === 0) return null
  return (
    <DialogButton label={`Añadir ${lacking.filter(Boolean).join(' y ')}`}>
      {(close) => <SellerDialog client={client} onClose={close} />}
    </DialogButton>
  )
}
