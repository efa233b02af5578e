'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import type { SellerDetails } from '@/domain/payments/document'
import { SELLER_FIELDS, SellerFields } from '@/features/purchase-documents/staff/seller-fields'
import { Button } from '@/ui/admin/button'
import { FormDialog } from '@/ui/admin/form-dialog'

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

/** Shown while the client's purchase document would have blanks. An open dialog stays if someone else fills them. */
export function SellerButton({ client }: Pick<Debt, 'client'>): ReactNode {
  const [open, setOpen] = useState(false)
  const { missing } = client
  const lacking = [
    missing.some((detail) => detail !== 'nif') && 'domicilio',
    missing.includes('nif') && 'NIF',
  ]
  return (
    <>
      {missing.length > 0 && (
        <Button
          onClick={() => {
            setOpen(true)
          }}
        >
          Añadir {lacking.filter(Boolean).join(' y ')}
        </Button>
      )}
      {open && (
        <SellerDialog
          client={client}
          onClose={() => {
            setOpen(false)
          }}
        />
      )}
    </>
  )
}
