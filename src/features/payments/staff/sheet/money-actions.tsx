'use client'

import type { ReactNode } from 'react'

import { inCredit } from '@/domain/credit'
import { formatDay, formatInstant } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { RETURN_EXPLAINED } from '@/domain/payments/texts'
import { ACCEPTED, CREDIT, isOwed } from '@/domain/valuation/state'
import { DocumentButton } from '@/features/purchase-documents/staff/document-button'
import { StepButton } from '@/features/valuations/staff/sheet/step-button'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { ConfirmButton } from '@/ui/admin/confirm-button'

import { returnTransferAction, undoPaymentAction } from './actions'
import { PayOut } from './pay-out'

export function MoneyActions({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { id, valuation, payments, documents, can, change } = sheet
  if (valuation.status !== ACCEPTED) return null
  if (isOwed(valuation) && sheet.circumstances.keptFromMoney)
    return (
      <p>
        Pendiente de pago: <strong>{formatEuros(valuation.payoutCents)}</strong>.{' '}
        <span className="muted">Lo paga una cuenta de administración.</span>
      </p>
    )
  if (isOwed(valuation)) return <PayOut sheet={sheet} />

  const live = payments.find(({ voidedAt }) => !voidedAt)
  const payment = live?.id
  const credit = valuation.paymentMethod === CREDIT ? inCredit(valuation) : null
  const amount = <strong>{formatEuros(valuation.payoutCents)}</strong>
  return (
    <>
      {valuation.paidOn ? (
        <p>
          Pagada el {formatDay(valuation.paidOn)}: {amount}
          {credit !== null && `, que son ${formatEuros(credit)} en vale`}.{' '}
          {live && (
            <span className="muted">
              Lo anotó {live.markedBy}, {formatInstant(new Date(live.createdAt))}.
            </span>
          )}
        </p>
      ) : (
        <p>Cerrada sin cobro: la familia no vino a por sus {amount}.</p>
      )}
      {/* The key closes an open question if a refresh brings another payment. */}
      <div key={payment} className="button-row">
        {payment && documents.length > 0 && <DocumentButton payment={payment} among={documents} />}
        {can('undoPayment') && (
          <ConfirmButton
            question="¿Desmarcar el pago?"
            explanation={`El pago y su documento de compra quedan anulados, y el importe vuelve a estar pendiente.${credit === null ? '' : ' El vale se resta de su saldo.'}`}
            confirm="Desmarcar"
            onConfirm={() => change(() => undoPaymentAction({ id, payment }), 'Pago desmarcado')}
          >
            Desmarcar como Pagada
          </ConfirmButton>
        )}
        {can('returnTransfer') && (
          <ConfirmButton
            question="¿Ha devuelto el banco la transferencia?"
            explanation={RETURN_EXPLAINED}
            confirm="Marcar devuelta"
            onConfirm={() => change(() => returnTransferAction({ id, payment }), 'Devolución anotada')}
          >
            Marcar devuelta
          </ConfirmButton>
        )}
        <StepButton sheet={sheet} step="undoWriteOff" />
      </div>
    </>
  )
}
