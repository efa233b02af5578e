'use client'

import Link from 'next/link'
import { type ReactNode, useState } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { missingDetails, type SellerDetails } from '@/domain/payments/document'
import type { FieldErrors } from '@/domain/result'
import { inFours } from '@/domain/text'
import { METHOD_LABELS } from '@/domain/valuation/labels'
import { ACCEPTED, isOwed, PAYMENT_METHODS } from '@/domain/valuation/state'
import { DocumentButton } from '@/features/purchase-documents/components/document-button'
import { SELLER_FIELDS, SellerFields } from '@/features/purchase-documents/components/seller-fields'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { InputField } from '@/ui/field'
import { formValues } from '@/ui/form-values'

import { markPaidAction, recordAccountAction, recordMethodAction, undoPaymentAction } from '../actions'
import { PAYMENTS_PATH } from '../paths'
import { StepButton } from './step-button'
import type { LiveSheet } from './use-sheet'

interface AccountProps {
  sheet: LiveSheet
  /** Says whether the form holds something that has not been saved. */
  onDirty: (dirty: boolean) => void
}

function AccountForm({ sheet: { id, valuation, client, change }, onDirty }: AccountProps): ReactNode {
  const [errors, setErrors] = useState<FieldErrors>({})
  async function save(form: HTMLFormElement): Promise<void> {
    const typed = formValues(form)
    const call = (): ReturnType<typeof recordAccountAction> => recordAccountAction({ id, ...typed })
    const problems = await change(call, 'IBAN guardado correctamente', Object.keys(typed))
    setErrors(problems ?? {})
    onDirty(problems !== null)
  }

  return (
    <form
      className="stack"
      noValidate
      onChange={() => {
        onDirty(true)
      }}
      onSubmit={(event) => {
        event.preventDefault()
        void save(event.currentTarget)
      }}
    >
      <InputField
        name="iban"
        label="IBAN"
        autoComplete="off"
        defaultValue={inFours(valuation.iban ?? '')}
        error={errors.iban}
      />
      <InputField
        name="accountHolder"
        label="Titular de la cuenta"
        autoComplete="off"
        defaultValue={valuation.accountHolder ?? client?.name}
        error={errors.accountHolder}
      />
      <div className="button-row">
        <Button type="submit">Guardar IBAN</Button>
      </div>
    </form>
  )
}

function PayOut({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { id, valuation, client, can, change } = sheet
  const { offerVersion: version, paymentMethod: method = null, iban = null, accountHolder } = valuation
  const [errors, setErrors] = useState<FieldErrors>({})
  const [seller, setSeller] = useState<SellerDetails>({})
  const [dirty, setDirty] = useState(false)
  const unsaved = dirty && method === 'transferencia'
  const show = (problems: FieldErrors | null): void => {
    setErrors(problems ?? {})
  }

  if (!can('chooseMethod'))
    return (
      <p className="muted">
        La transferencia ya está en una remesa para el banco. Se confirma o se cancela en{' '}
        <Link href={PAYMENTS_PATH} prefetch={false}>
          Pagos
        </Link>
        .
      </p>
    )
  return (
    <>
      <p>
        Hay que pagar <strong>{formatEuros(valuation.payoutCents)}</strong>.
      </p>
      <ChoiceGroup
        label="Forma de pago"
        options={PAYMENT_METHODS}
        labels={METHOD_LABELS}
        value={method}
        error={errors.method}
        onChoose={(chosen) => {
          const done = `Forma de pago seleccionada: ${METHOD_LABELS[chosen].toLowerCase()}`
          void change(() => recordMethodAction({ id, method: chosen }), done, ['method']).then(show)
        }}
      />
      {method === 'transferencia' && (
        <AccountForm key={[iban, accountHolder].join()} sheet={sheet} onDirty={setDirty} />
      )}
      {unsaved && <p className="muted">Guarda el IBAN antes de marcar el pago.</p>}
      {method && (
        <SellerFields
          missing={missingDetails(client ?? {})}
          typed={seller}
          errors={errors}
          onChange={setSeller}
        />
      )}
      <div className="button-row">
        <Button
          look="primary"
          disabled={unsaved}
          onClick={() => {
            const pay = (): ReturnType<typeof markPaidAction> =>
              markPaidAction({ id, version, method, iban, seller })
            void change(pay, 'Valoración marcada como pagada', ['method', ...SELLER_FIELDS]).then(show)
          }}
        >
          Marcar como Pagada
        </Button>
      </div>
    </>
  )
}

export function MoneyActions({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { id, valuation, payments, documents, change } = sheet
  if (valuation.status !== ACCEPTED) return null
  if (isOwed(valuation)) return <PayOut sheet={sheet} />

  const payment = payments.find(({ voidedAt }) => !voidedAt)?.id
  const amount = <strong>{formatEuros(valuation.payoutCents)}</strong>
  return (
    <>
      {valuation.paidOn ? (
        <p>
          Pagada el {formatDay(valuation.paidOn)}: {amount}.
        </p>
      ) : (
        <p>Cerrada sin cobro: la familia no vino a por sus {amount}.</p>
      )}
      <div className="button-row">
        {payment && documents.length > 0 && <DocumentButton payment={payment} among={documents} />}
        {valuation.paidOn && (
          <ConfirmButton
            question="¿Desmarcar el pago?"
            explanation="El pago y su documento de compra quedan anulados, y el importe vuelve a estar pendiente."
            confirm="Desmarcar"
            onConfirm={() => change(() => undoPaymentAction({ id, payment }), 'Pago desmarcado')}
          >
            Desmarcar como Pagada
          </ConfirmButton>
        )}
        <StepButton sheet={sheet} step="undoWriteOff" />
      </div>
    </>
  )
}
