'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { inCredit } from '@/domain/credit'
import { formatEuros } from '@/domain/money'
import { missingDetails, type SellerDetails } from '@/domain/payments/document'
import { SELLER_FIELDS, SellerFields } from '@/features/purchase-documents/staff/seller-fields'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'

import { payInCreditAction } from './actions'

function CreditDialog({ sheet, onClose }: { sheet: LiveSheet; onClose: () => void }): ReactNode {
  // What staff confirm is what they saw when it opened.
  const [valuation] = useState(sheet.valuation)
  const [seller, setSeller] = useState<SellerDetails>({})
  const { id, offerVersion: version, payoutCents } = valuation
  return (
    <FormDialog
      title={`Vale para ${sheet.client?.name ?? 'la familia'}`}
      submit="Pagar con vale"
      fields={SELLER_FIELDS}
      action={() => sheet.send(() => payInCreditAction({ id, version, seller }))}
      onDone={() => toast.success('Valoración pagada con vale', { id: 'sheet' })}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <p className="big-amount">
            <strong>{formatEuros(inCredit(valuation) ?? 0)}</strong> en vale, en lugar de{' '}
            {formatEuros(payoutCents)}
          </p>
          <SellerFields
            missing={missingDetails(sheet.client ?? {})}
            typed={seller}
            errors={errors}
            onChange={setSeller}
          />
        </>
      )}
    </FormDialog>
  )
}

export function CreditButton({ sheet }: { sheet: LiveSheet }): ReactNode {
  const cents = inCredit(sheet.valuation)
  if (cents === null) return null
  return (
    <DialogButton label={`Pagar con vale: ${formatEuros(cents)}`}>
      {(close) => <CreditDialog sheet={sheet} onClose={close} />}
    </DialogButton>
  )
}
