// What a family gets in place of the buttons when its browser runs no script.
import type { ReactNode } from 'react'

import { maskIban } from '@/domain/text'
import { byBank, CREDIT, MONEY_METHODS } from '@/domain/valuation/state'
import { useTexts } from '@/features/website/site/current-locale'
import { Submit, TextInput } from '@/ui/site/action-form'
import { PublicForm } from '@/ui/site/public-form'
import { Radios } from '@/ui/site/radios'

import type { CreditView, LeftoversView, OfferView, PaymentView, Target } from '../queries/view'
import { offerTexts } from '../texts/texts'
import type { PlainStep } from '../use-cases/take-plain-step'
import { creditAmounts } from './credit-amounts'
import { takePlainStepAction } from './plain-action'
import { seenOn } from './seen-details'

interface FormProps {
  step: PlainStep
  about: Target & { version?: number; shelf?: number; seen?: string }
  children: ReactNode
}

function StepForm({ step, about, children }: FormProps): ReactNode {
  return (
    <div id={step}>
      {/* With the private link's `no-referrer` a form is posted from origin «null», and refused. This sends no path. */}
      <meta name="referrer" content="strict-origin" />
      <PublicForm action={takePlainStepAction} anchor={step}>
        {Object.entries({ ...about, step }).map(
          ([name, value]: [string, string | number | undefined]) =>
            value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
        )}
        {children}
      </PublicForm>
    </div>
  )
}

function WaysOfPayment({ credit, stored }: { credit: CreditView | null; stored?: string | null }): ReactNode {
  const texts = useTexts(offerTexts)
  const words = texts.payment.choices
  const inMoney = MONEY_METHODS.map((value) => ({ value, ...words.options[value] }))
  const inCredit = (credit ? [creditAmounts(credit)] : []).map((amounts) => ({
    value: CREDIT,
    label: texts.credit.label(amounts),
    detail: texts.credit.confirmText(amounts),
  }))
  return (
    <>
      <Radios
        name="method"
        legend={texts.plain.question}
        options={[...inMoney, ...inCredit]}
        stored={stored}
      />
      <p className="text-ink-soft">{texts.plain.forTransfer}</p>
      <TextInput
        name="iban"
        label={words.iban}
        hint={words.ibanHint}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
      />
      <TextInput name="accountHolder" label={words.holder} hint={words.holderHint} autoComplete="name" />
    </>
  )
}

export function PlainAnswer({
  target,
  offer: { version, credit },
}: {
  target: Target
  offer: OfferView
}): ReactNode {
  const words = useTexts(offerTexts).answer.buttons
  const about = { ...target, version }
  return (
    <div className="grid gap-6">
      <StepForm step="accept" about={about}>
        <WaysOfPayment credit={credit} />
        <Submit>{words.accept}</Submit>
      </StepForm>
      <StepForm step="reject" about={about}>
        <details>
          <summary className="link min-h-11 cursor-pointer py-2">{words.reject}</summary>
          <p className="text-ink-soft mb-3">{words.confirmText}</p>
          <Submit quiet>{words.confirm}</Submit>
        </details>
      </StepForm>
    </div>
  )
}

export function PlainPayment({ target, payment }: { target: Target; payment: PaymentView }): ReactNode {
  const { method, iban, gap, credit } = payment
  const seen = JSON.stringify(seenOn({ target, payment }))
  const words = useTexts(offerTexts).plain
  return (
    <StepForm step="payment" about={{ ...target, version: credit?.version, seen }}>
      {byBank(method) && iban && !gap && (
        <p className="bg-sage-soft rounded-xl px-4 py-3">{words.savedAccount({ iban: maskIban(iban) })}</p>
      )}
      <WaysOfPayment credit={credit} stored={method} />
      <Submit quiet={!gap}>{words.save}</Submit>
    </StepForm>
  )
}

export function PlainLeftovers({
  target,
  leftovers: { shelf, choice },
  deadline,
}: {
  target: Target
  leftovers: LeftoversView
  deadline: string
}): ReactNode {
  const texts = useTexts(offerTexts)
  const words = texts.leftovers.buttons
  const options = Object.entries(words.options).map(([value, option]) => ({ value, ...option }))
  return (
    <StepForm step="leftovers" about={{ ...target, shelf }}>
      {choice !== 'sin_decidir' && (
        <p className="bg-sage-soft rounded-xl px-4 py-3">{words.chosen[choice]}</p>
      )}
      <Radios name="choice" legend={words.question} options={options} stored={choice} />
      {deadline && <p className="text-ink-soft text-sm">{deadline}</p>}
      <Submit quiet>{texts.plain.saveLeftovers}</Submit>
    </StepForm>
  )
}
