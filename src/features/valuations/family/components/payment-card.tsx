'use client'

import { Banknote, Landmark } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'

import { inFours } from '@/domain/text'
import { PAYMENT_METHODS } from '@/domain/valuation/state'
import { ActionForm, Submit, TextInput } from '@/ui/site/action-form'
import { Card } from '@/ui/site/card'
import { Chip } from '@/ui/site/chip'
import { useAction } from '@/ui/site/use-action'

import { chooseMethodAction, giveAccountAction } from '../actions'
import { texts } from '../texts'
import type { PaymentView, Target } from '../view'
import { OptionButton } from './option-button'

const words = texts.payment
const ICONS = { efectivo: Banknote, transferencia: Landmark }

interface Props {
  target: Target
  payment: PaymentView
  /** Offered as the account holder, who may well be someone else. */
  ownName: string
}

function Methods({ target, payment: { method, cashAllowed } }: Props): ReactNode {
  const [busy, run] = useAction()
  return (
    <div role="group" aria-label={words.title} className="grid gap-3 sm:grid-cols-2">
      {PAYMENT_METHODS.map((option) => {
        const barred = option === 'efectivo' && !cashAllowed
        return (
          <OptionButton
            key={option}
            icon={ICONS[option]}
            label={words.options[option].label}
            detail={barred ? words.noCash : words.options[option].detail}
            chosen={option === method}
            disabled={busy || barred}
            onChoose={() => {
              run(() => chooseMethodAction({ ...target, method: option }), words.chosen[option])
            }}
          />
        )
      })}
    </div>
  )
}

function Account({ target, payment: { iban, accountHolder, changeable }, ownName }: Props): ReactNode {
  const [changing, setChanging] = useState(false)
  // Through a link the account arrives masked, which is nothing to start typing from.
  const masked = target.link !== undefined

  if (changeable && (changing || !iban || !accountHolder)) {
    return (
      <ActionForm
        action={(values) => giveAccountAction({ ...values, ...target })}
        onDone={() => {
          toast.success(words.saved)
          setChanging(false)
        }}
      >
        <TextInput
          name="iban"
          label={words.iban}
          hint={words.ibanHint}
          placeholder="ES00 0000 0000 0000 0000 0000"
          maxLength={34}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          defaultValue={masked ? '' : inFours(iban ?? '')}
        />
        <TextInput
          name="accountHolder"
          label={words.holder}
          hint={words.holderHint}
          autoComplete="name"
          defaultValue={masked ? '' : (accountHolder ?? ownName)}
        />
        <Submit>{words.save}</Submit>
      </ActionForm>
    )
  }

  return (
    iban && (
      <div className="bg-sand/60 grid justify-items-start rounded-xl px-4 py-3">
        <p className="text-sm font-semibold sm:text-base">{masked ? iban : inFours(iban)}</p>
        <p className="text-ink-soft text-sm">{accountHolder}</p>
        {changeable && (
          <button
            type="button"
            className="link min-h-11 cursor-pointer"
            onClick={() => {
              setChanging(true)
            }}
          >
            {words.change}
          </button>
        )}
      </div>
    )
  )
}

function Standing({ payment: { method, iban, paidOn, writtenOff, changeable } }: Props): ReactNode {
  if (writtenOff) return <p className="text-ink-soft">{words.writtenOff}</p>
  if (!paidOn && (!method || (method === 'transferencia' && !iban))) return null
  const unpaid = changeable ? words.pending : words.onItsWay
  return (
    <p className="flex">
      <Chip tone={paidOn ? 'good' : 'quiet'}>{paidOn ? words.paidOn(paidOn) : unpaid}</Chip>
    </p>
  )
}

export function PaymentCard(props: Props): ReactNode {
  const { method, changeable } = props.payment
  return (
    <Card title={words.title}>
      {changeable && !method && <p className="text-ink-soft">{words.unchosen}</p>}
      {changeable ? (
        <Methods {...props} />
      ) : (
        method && <p className="font-semibold">{words.options[method].label}</p>
      )}
      {method === 'transferencia' && <Account {...props} />}
      <Standing {...props} />
    </Card>
  )
}
