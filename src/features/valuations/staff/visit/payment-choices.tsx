'use client'

import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import type { FieldErrors } from '@/domain/result'
import { METHOD_NAMES } from '@/domain/valuation/names'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { byBank, CREDIT, MONEY_METHODS, PAYMENT_METHODS } from '@/domain/valuation/state'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { TextInput } from '@/ui/admin/inputs'

import type { Choices } from './plan'

const ACCOUNT_FIELDS = [
  ['iban', 'IBAN'],
  ['accountHolder', 'Titular de la cuenta'],
] as const

/** Cash and credit change hands at the counter; a transfer waits for the bank. */
export function paidByDefault(method: Choices['method']): Choices['paid'] {
  return method && !byBank(method) ? 'now' : 'later'
}

interface Props {
  choices: Choices
  /** Said before the notes are on the counter. The server refuses it too. */
  tooMuchCash: boolean
  /** What the offer is worth in credit, if it has that choice. */
  creditCents: number | null
  errors: FieldErrors
  onChange: (change: Partial<Choices>) => void
}

export function PaymentChoices({ choices, tooMuchCash, creditCents, errors, onChange }: Props): ReactNode {
  const errorOf = (name: string): string | undefined => errors[`payment.${name}`] ?? errors[name]
  return (
    <>
      <ChoiceGroup
        label="Forma de pago"
        options={creditCents === null ? MONEY_METHODS : PAYMENT_METHODS}
        labels={{ ...METHOD_NAMES, vale: `Vale de ${formatEuros(creditCents ?? 0)}` }}
        value={choices.method}
        error={tooMuchCash ? OBSTACLES.cash_limit.text : errorOf('method')}
        onChoose={(method) => {
          onChange({ method, paid: paidByDefault(method) })
        }}
      />
      {byBank(choices.method) &&
        ACCOUNT_FIELDS.map(([name, label]) => (
          <TextInput
            key={name}
            label={label}
            value={choices[name]}
            error={errorOf(name)}
            onChange={(typed) => {
              onChange({ [name]: typed })
            }}
          />
        ))}
      {choices.method !== CREDIT && (
        <ChoiceGroup
          label="Pago"
          options={['now', 'later'] as const}
          labels={{ now: 'Pagado ahora', later: 'Queda pendiente' }}
          value={choices.paid}
          onChoose={(paid) => {
            onChange({ paid })
          }}
        />
      )}
    </>
  )
}
