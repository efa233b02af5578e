import Link from 'next/link'
import type { ReactNode } from 'react'

import { pathIn } from '@/domain/locale'
import { maskIban } from '@/domain/text'
import { CREDIT } from '@/domain/valuation/state'
import { FAMILY_CREDIT_PATH } from '@/features/credit/paths'
import { useLocale, useTexts } from '@/features/website/site/current-locale'
import { Card } from '@/ui/site/card'
import { Chip } from '@/ui/site/chip'
import { NeedsScript } from '@/ui/site/without-script'

import type { CreditView, PaymentView, Target } from '../queries/view'
import { offerTexts } from '../texts/texts'
import { creditAmounts } from './credit-amounts'
import { CreditOption } from './credit-option'
import { PaymentChoices } from './payment-choices'
import { PlainPayment } from './plain-forms'

interface CreditProps {
  target: Target
  credit: CreditView
}

function OfferedCredit({ target, credit }: CreditProps): ReactNode {
  const { label, detail, confirmText, buttons } = useTexts(offerTexts).credit
  const amounts = creditAmounts(credit)
  const terms = { label: label(amounts), detail: detail(amounts), confirmText: confirmText(amounts) }
  return <CreditOption target={target} credit={{ ...terms, version: credit.version }} words={buttons} />
}

function GivenCredit({ target, credit }: CreditProps): ReactNode {
  const locale = useLocale()
  const words = offerTexts[locale].credit
  return (
    <>
      <p className="text-ink-soft">{words.given(creditAmounts(credit))}</p>
      {target.link === undefined && (
        <Link
          href={pathIn(locale, FAMILY_CREDIT_PATH)}
          prefetch={false}
          className="link flex min-h-11 items-center justify-self-start"
        >
          {words.balance}
        </Link>
      )}
    </>
  )
}

function Standing({ payment: { gap, paidOn, writtenOff, changeable } }: { payment: PaymentView }): ReactNode {
  const words = useTexts(offerTexts).payment
  if (writtenOff) return <p className="text-ink-soft">{words.writtenOff}</p>
  if (gap) return null
  const unpaid = changeable ? words.pending : words.onItsWay
  return (
    <p className="flex">
      <Chip tone={paidOn ? 'good' : 'quiet'}>{paidOn ? words.paidOn({ day: paidOn }) : unpaid}</Chip>
    </p>
  )
}

interface Props {
  target: Target
  payment: PaymentView
  ownName: string
  offeredIban?: string
}

export function PaymentCard({ target, payment, ownName, offeredIban }: Props): ReactNode {
  const { choices: words, returned, reuse } = useTexts(offerTexts).payment
  const { method, changeable, gap, iban, credit } = payment
  return (
    <Card title={words.title}>
      {gap === 'returned_iban' && iban && (
        <p className="bg-honey-soft rounded-xl px-4 py-3">{returned({ iban: maskIban(iban) })}</p>
      )}
      {!changeable && method && <p className="font-semibold">{words.options[method].label}</p>}
      {method === CREDIT && credit && <GivenCredit target={target} credit={credit} />}
      <NeedsScript otherwise={changeable && <PlainPayment target={target} payment={payment} />}>
        <PaymentChoices
          {...{ target, payment, ownName, words }}
          reuse={offeredIban && reuse({ iban: offeredIban })}
        />
        {changeable && credit && <OfferedCredit target={target} credit={credit} />}
      </NeedsScript>
      <Standing payment={payment} />
    </Card>
  )
}
