'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { inCredit } from '@/domain/credit'
import { formatEuros } from '@/domain/money'
import { missingDetails } from '@/domain/payments/document'
import { alreadyPaid } from '@/domain/payments/texts'
import type { Result } from '@/domain/result'
import { garments, inFours } from '@/domain/text'
import { isBarred, paymentDetailsOf } from '@/domain/valuation/state'
import { SELLER_FIELDS, SellerFields } from '@/features/purchase-documents/staff/seller-fields'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { useSubmission } from '@/ui/admin/use-submission'
import { Dialog } from '@/ui/dialog'
import { FieldError } from '@/ui/field'
import { newUid } from '@/ui/uid'

import type { Sheet } from '../../queries/read-sheet'
import { settleVisitAction } from '../actions'
import { valuationApi } from '../api'
import type { LiveSheet } from '../sheet/use-sheet'
import { paidByDefault, PaymentChoices } from './payment-choices'
import { type Choices, questionsFor, visitFrom } from './plan'

const PAYMENT_FIELDS = [
  'method',
  'iban',
  'payment.method',
  'payment.iban',
  'payment.accountHolder',
  ...SELLER_FIELDS,
]

function firstChoices({ valuation, client, offeredAccount }: LiveSheet): Choices {
  const account = offeredAccount ?? (valuation.ibanReturned ? null : valuation)
  const usual = valuation.paymentMethod ?? client?.paymentMethod ?? null
  const method = isBarred(usual, valuation) ? null : usual
  return {
    answer: 'accept',
    method,
    iban: inFours(account?.iban ?? ''),
    accountHolder: account?.accountHolder ?? client?.name ?? '',
    paid: paidByDefault(method),
    seller: {},
    leftovers: valuation.leftoverChoice === 'reciclar' ? 'recycle' : 'handBack',
  }
}

export function VisitDialog({ sheet, onClose }: { sheet: LiveSheet; onClose: () => void }): ReactNode {
  // What staff confirm is what they saw when it opened, whatever reaches the sheet behind it meanwhile.
  const [valuation, setValuation] = useState(sheet.valuation)
  const [uid] = useState(newUid)
  const [choices, setChoices] = useState(() => firstChoices(sheet))
  const asked = questionsFor(valuation, choices.answer, sheet.circumstances)

  async function settle(): Promise<Result<Sheet>> {
    const result = await sheet.send(() => settleVisitAction({ ...visitFrom(valuation, choices, asked), uid }))
    if (result.ok || result.code !== 'conflict') return result
    // The refusal names the newer choice beside what was typed, so the next press is made knowing both.
    const latest = await sheet.send(() => valuationApi.sheet(valuation.id))
    if (latest.ok) setValuation({ ...valuation, ...paymentDetailsOf(latest.value.valuation) })
    return { ...result, fields: { method: result.message } }
  }

  const { errors, failure, working, submit, clearErrors } = useSubmission({
    fields: PAYMENT_FIELDS,
    action: settle,
    onDone: () => toast.success('Visita registrada', { id: 'sheet' }),
    onRefused: sheet.reload,
    onClose,
  })
  const paidElsewhere = sheet.payments.find((payment) => !payment.voidedAt && payment.uid !== uid)
  const shelf = valuation.receivedCount > 0 ? garments(asked.shelf) : 'La bolsa entera'

  function choose(change: Partial<Choices>): void {
    setChoices({ ...choices, ...change })
    clearErrors()
  }

  function chooseAnswer(answer: Choices['answer']): void {
    // Leave to recycle was given for the leftovers, not for the whole bag.
    choose({ answer, ...(answer === 'reject' && { leftovers: 'handBack' }) })
  }

  return (
    <Dialog title={`${sheet.client?.name ?? 'La familia'} está aquí`} onClose={onClose}>
      {(asked.answer || asked.payment) && (
        <p className="big-amount">
          <strong>{formatEuros(valuation.payoutCents)}</strong> por {garments(valuation.acceptedCount)}
        </p>
      )}
      {asked.payment && paidElsewhere && (
        <p role="alert" className="notice notice--bad">
          {alreadyPaid(paidElsewhere)}.
        </p>
      )}
      {asked.answer && (
        <ChoiceGroup
          label="Respuesta"
          options={['accept', 'reject'] as const}
          labels={{ accept: 'Acepta', reject: 'Rechaza' }}
          value={choices.answer}
          onChoose={chooseAnswer}
        />
      )}
      {asked.payment && (
        <PaymentChoices
          tooMuchCash={isBarred(choices.method, valuation)}
          creditCents={inCredit(valuation)}
          choices={choices}
          errors={errors}
          onChange={choose}
        />
      )}
      {asked.payment && valuation.ibanReturned && (
        <p className="notice">El banco devolvió una transferencia a {inFours(valuation.iban ?? '')}.</p>
      )}
      {asked.payment && choices.paid === 'now' && (
        <SellerFields
          missing={missingDetails(sheet.client ?? {})}
          typed={choices.seller}
          errors={errors}
          onChange={(seller) => {
            choose({ seller })
          }}
        />
      )}
      {asked.shelf > 0 && (
        <ChoiceGroup
          label={`Por devolver: ${shelf.toLowerCase()}`}
          options={['handBack', 'recycle', 'keep'] as const}
          labels={{
            handBack: asked.shelf === 1 ? 'Se la lleva' : 'Se las lleva',
            recycle: 'Para reciclar',
            keep: 'Otro día',
          }}
          value={choices.leftovers}
          onChoose={(leftovers) => {
            choose({ leftovers })
          }}
        />
      )}
      <FieldError message={failure} />
      <div className="button-row">
        <Button onClick={onClose}>Cancelar</Button>
        <Button look="primary" disabled={working} onClick={submit}>
          Registrar todo
        </Button>
      </div>
    </Dialog>
  )
}
