'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { dayOf } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { SellerDetails } from '@/domain/payments/document'
import { inFours } from '@/domain/text'
import { byBank, METHODS } from '@/domain/valuation/state'
import { SELLER_FIELDS, SellerFields } from '@/features/purchase-documents/staff/seller-fields'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'
import { newUid } from '@/ui/uid'

import type { Debt } from '../queries/read-owed'
import { payAction } from './actions'
import { PaymentDay } from './payment-day'

function PayDialog({ debt, onClose }: { debt: Debt; onClose: () => void }): ReactNode {
  // What staff confirm is what they saw when it opened.
  const [{ id, version, method, iban, amountCents, client, undoneOn }] = useState(debt)
  const [{ uid, today }] = useState(() => ({ uid: newUid(), today: dayOf(new Date()) }))
  const [paidOn, setPaidOn] = useState<string>()
  const [seller, setSeller] = useState<SellerDetails>({})
  return (
    <FormDialog
      title={`Pago a ${client.name}`}
      submit="Marcar como Pagada"
      fields={['paidOn', ...SELLER_FIELDS]}
      action={() => payAction({ id, uid, version, method, iban, paidOn, seller })}
      onDone={() => toast.success('Valoración marcada como pagada')}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <p className="big-amount">
            <strong>{formatEuros(amountCents)}</strong>{' '}
            {byBank(method)
              ? `que ya has transferido a ${inFours(iban ?? '')}`
              : method && METHODS[method].way}
          </p>
          <PaymentDay {...{ today, undoneOn }} typed={paidOn} error={errors.paidOn} onChange={setPaidOn} />
          <SellerFields missing={client.missing} typed={seller} errors={errors} onChange={setSeller} />
        </>
      )}
    </FormDialog>
  )
}

export function PayButton({ debt, children }: { debt: Debt; children: string }): ReactNode {
  return <DialogButton label={children}>{(close) => <PayDialog debt={debt} onClose={close} />}</DialogButton>
}
