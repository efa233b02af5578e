'use client'

import { Banknote, Landmark } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'

import { inFours } from '@/domain/text'
import { byBank, MONEY_METHODS } from '@/domain/valuation/state'
import { ActionButton } from '@/ui/site/action-button'
import { ActionForm, Submit, TextInput } from '@/ui/site/action-form'
import { useAction } from '@/ui/site/use-action'

import type { PaymentView, Target } from '../queries/view'
import type { OfferTexts } from '../texts/texts'
import { chooseMethodAction, giveAccountAction, reuseAccountAction } from './actions'
import { OptionButton } from './option-button'
import { seenOn } from './seen-details'

const ICONS = { efectivo: Banknote, transferencia: Landmark }

interface Props {
  target: Target
  payment: PaymentView
  /** Offered as the account holder, who may well be someone else. */
  ownName: string
  /** The label of the button that takes the account given before, if there is one. */
  reuse?: string
  words: OfferTexts['payment']['choices']
}

/** Whether the account's form is held open, whatever is stored meanwhile. */
interface Changing {
  changing: boolean
  setChanging: (changing: boolean) => void
}

function Methods(props: Props & Pick<Changing, 'setChanging'>): ReactNode {
  const { target, payment, words } = props
  const [busy, run] = useAction()
  return (
    <div role="group" aria-label={words.title} className="grid gap-3 sm:grid-cols-2">
      {MONEY_METHODS.map((option) => {
        const barred = payment.barred.includes(option)
        return (
          <OptionButton
            key={option}
            icon={ICONS[option]}
            label={words.options[option].label}
            detail={barred ? words.noCash : words.options[option].detail}
            chosen={option === payment.method}
            disabled={busy || barred}
            onChoose={() => {
              if (!byBank(option)) props.setChanging(false)
              run(
                () => chooseMethodAction({ ...target, method: option, seen: seenOn(props) }),
                words.chosen[option],
              )
            }}
          />
        )
      })}
    </div>
  )
}

function OfferedAccount(props: Props): ReactNode {
  const { target, reuse, words } = props
  if (!reuse) return null
  return (
    <>
      <ActionButton action={() => reuseAccountAction({ ...target, seen: seenOn(props) })} done={words.saved}>
        {reuse}
      </ActionButton>
      <p className="text-ink-soft">{words.orAnother}</p>
    </>
  )
}

function Account(props: Props & Changing): ReactNode {
  const {
    target,
    payment: { iban, accountHolder, changeable, gap },
    ownName,
    words,
    changing,
    setChanging,
  } = props
  // Through a link the account arrives masked, which is nothing to start typing from.
  const masked = target.link !== undefined

  if (changeable && (changing || gap)) {
    return (
      <ActionForm
        action={(values) => {
          // A refusal brings what was saved elsewhere, which must not take the typing off the screen.
          setChanging(true)
          return giveAccountAction({ ...values, ...target, seen: seenOn(props) })
        }}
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
          defaultValue={masked || gap === 'returned_iban' ? '' : inFours(iban ?? '')}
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

export function PaymentChoices(props: Props): ReactNode {
  const { words, payment } = props
  const { method, changeable, gap } = payment
  const [changing, setChanging] = useState(false)
  return (
    <>
      {changeable && !method && <p className="text-ink-soft">{words.unchosen}</p>}
      {changeable && <Methods {...props} setChanging={setChanging} />}
      {gap === 'no_holder' && <p className="text-ink-soft">{words.noHolder}</p>}
      {byBank(method) && <OfferedAccount {...props} />}
      {(byBank(method) || (changing && changeable)) && (
        <Account {...props} changing={changing} setChanging={setChanging} />
      )}
    </>
  )
}
