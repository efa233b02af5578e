'use client'

import Link from 'next/link'
import { type ReactNode, useState } from 'react'

import { formatEuros } from '@/domain/money'
import { missingDetails, type SellerDetails } from '@/domain/payments/document'
import { wayOfPaying } from '@/domain/payments/texts'
import type { FieldErrors } from '@/domain/result'
import { METHOD_NAMES } from '@/domain/valuation/names'
import { byBank, canBePaid, MONEY_METHODS, type MoneyMethod } from '@/domain/valuation/state'
import { SELLER_FIELDS, SellerFields } from '@/features/purchase-documents/staff/seller-fields'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { newUid } from '@/ui/uid'

import { PAYMENTS_PATH } from '../../paths'
import { PaymentDay } from '../payment-day'
import { type AccountEdit, AccountForm } from './account-form'
import { markPaidAction, recordMethodAction } from './actions'
import { CreditButton } from './credit-button'

/**
 * Staff may have counted out the cash or made the transfer by the time that a refresh brings other terms.
 * This keeps the ones that they last knew, until they have taken note of the new.
 */
function useFormerTerms(terms: string | null): [former: string | null, takeNote: () => void] {
  const [known, setKnown] = useState(terms)
  if (known === null && terms !== null) setKnown(terms)
  return [
    terms === null || terms === known ? null : known,
    () => {
      setKnown(null)
    },
  ]
}

export function PayOut({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { id, valuation, client, payments, circumstances, can, change } = sheet
  const { offerVersion: version, paymentMethod: method = null, iban = null } = valuation
  const [press] = useState(newUid)
  const [errors, setErrors] = useState<FieldErrors>({})
  const [choosing, setChoosing] = useState<MoneyMethod | null>(null)
  const [edit, setEdit] = useState<AccountEdit | null>(null)
  const [paidOn, setPaidOn] = useState<string>()
  const [seller, setSeller] = useState<SellerDetails>({})
  const amount = formatEuros(valuation.payoutCents)
  const terms = canBePaid(valuation) ? `${amount} ${wayOfPaying(valuation)}` : null
  const [formerTerms, takeNote] = useFormerTerms(terms)
  const missing = missingDetails(client ?? {})
  const undone = payments.at(-1)

  function endEdit(): void {
    setEdit(null)
    takeNote()
  }

  async function choose(chosen: MoneyMethod): Promise<void> {
    // A choice of our own that is still on its way is no conflict.
    const request = { id, method: chosen, seen: { paymentMethod: choosing ?? method } }
    const done = `Forma de pago seleccionada: ${METHOD_NAMES[chosen].toLowerCase()}`
    setChoosing(chosen)
    const problems = await change(() => recordMethodAction(request), done, ['method'])
    setChoosing(null)
    setErrors(problems ?? {})
    if (problems || chosen === method) return
    takeNote()
    if (!byBank(chosen)) setEdit(null)
  }

  async function pay(): Promise<void> {
    // Once this screen has seen a payment made and undone, paying is another press.
    const uid = `${press}-${String(payments.length)}`
    const request = { id, uid, version, method, iban, paidOn, seller }
    const fields = ['method', 'paidOn', ...SELLER_FIELDS]
    setErrors((await change(() => markPaidAction(request), 'Valoración marcada como pagada', fields)) ?? {})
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
        Hay que pagar <strong>{amount}</strong>.
      </p>
      <ChoiceGroup
        label="Forma de pago"
        options={MONEY_METHODS}
        labels={METHOD_NAMES}
        value={method}
        error={errors.method}
        onChoose={(chosen) => void choose(chosen)}
      />
      {(byBank(method) || edit) && (
        <AccountForm sheet={sheet} edit={edit} onEdit={setEdit} onDone={endEdit} />
      )}
      {edit && <p className="muted">Guarda el IBAN antes de marcar el pago.</p>}
      {method && (
        <>
          <PaymentDay
            today={circumstances.today}
            undoneOn={undone?.returned ? null : undone?.date}
            typed={paidOn}
            error={errors.paidOn}
            onChange={setPaidOn}
          />
          <SellerFields missing={missing} typed={seller} errors={errors} onChange={setSeller} />
        </>
      )}
      {formerTerms && !edit && (
        <div role="alert" className="notice notice--row">
          <span>
            El pago ha cambiado mientras tenías esto abierto. Eran {formerTerms}, y ahora son {terms}.
          </span>
          <Button onClick={takeNote}>Entendido</Button>
        </div>
      )}
      <div className="button-row">
        <Button look="primary" disabled={edit !== null || formerTerms !== null} onClick={() => void pay()}>
          Marcar como Pagada
        </Button>
        <CreditButton sheet={sheet} />
      </div>
    </>
  )
}
