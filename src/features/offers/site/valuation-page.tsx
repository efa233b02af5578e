import { ArrowLeft } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'

import type { Day } from '@/domain/days'
import { pathIn } from '@/domain/locale'
import { SENT } from '@/domain/valuation/state'
import { DocumentsCard } from '@/features/purchase-documents/site/documents-card'
import { useLocale, useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { Bag } from '@/ui/illustrations/bag'
import { Card } from '@/ui/site/card'

import { familyListPath } from '../paths'
import type { FamilyDetail } from '../queries/detail'
import { offerTexts } from '../texts/texts'
import { Amount } from './amount'
import { AnswerCard } from './answer-card'
import { BreakdownCard } from './breakdown-card'
import { LeftoversCard } from './leftovers-card'
import { PaymentCard } from './payment-card'
import { StatusChips } from './status-chips'
import { Timeline } from './timeline'

function Summary({ valuation }: { valuation: FamilyDetail }): ReactNode {
  const texts = useTexts(offerTexts)
  const { status, receivedCount, offer, expectedOn } = valuation
  const counts: [string, number | string][] = [
    [texts.counts.received, receivedCount || texts.counts.uncounted],
  ]
  if (offer)
    counts.push(
      [texts.counts.accepted, offer.acceptedCount],
      [texts.counts.unaccepted, offer.unacceptedCount],
    )

  return (
    <section aria-label={texts.detail.amount} className="rounded-card bg-sage-soft grid gap-5 p-5 sm:p-7">
      <div className="flex items-center justify-between gap-2">
        <div className="grid gap-2">
          <Amount valuation={valuation} size="text-[2.5rem] sm:text-6xl" />
          <p className="text-ink-soft leading-snug">{texts.stories[status]}</p>
          {expectedOn && (
            <p className="leading-snug font-semibold">{texts.expectedOn({ day: expectedOn })}</p>
          )}
        </div>
        <Bag className="w-20 shrink-0 sm:w-32" />
      </div>
      <dl className="bg-paper divide-line grid auto-cols-fr grid-flow-col divide-x rounded-2xl py-3 text-center">
        {counts.map(([name, count]) => (
          <div key={name} className="flex flex-col-reverse justify-end px-1">
            <dt className="text-ink-soft text-xs sm:text-sm">{name}</dt>
            <dd className="font-display text-2xl">{count}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}

interface Props {
  valuation: FamilyDetail
  ownName: string
  /** The token, when the page was opened through the private link. */
  link?: string
  today: Day
}

export function ValuationPage({ valuation, ownName, link, today }: Props): ReactNode {
  const locale = useLocale()
  const texts = offerTexts[locale]
  const { id, reference, date, status, offer, leftovers, payment, timeline, breakdown } = valuation
  const target = { id, link }
  const explained = breakdown && <BreakdownCard valuation={valuation} breakdown={breakdown} />
  return (
    <div className="page grid max-w-5xl grid-cols-1 gap-5 pt-2 pb-16 sm:pt-6">
      <header className="grid justify-items-start gap-2">
        {link ? (
          <p className="text-ink-soft pt-3 text-lg wrap-anywhere">{texts.link.greeting({ name: ownName })}</p>
        ) : (
          <Link
            href={pathIn(locale, familyListPath())}
            prefetch={false}
            className="link flex min-h-11 items-center gap-2"
          >
            <ArrowLeft size={18} aria-hidden />
            {texts.detail.back}
          </Link>
        )}
        <h1 className="text-3xl sm:text-5xl">{reference}</h1>
        <p className="text-ink-soft">{texts.deliveredOn({ day: date })}</p>
        <StatusChips valuation={valuation} />
        {valuation.practice && <p className="bg-honey-soft rounded-xl px-4 py-3">{texts.practice}</p>}
      </header>

      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="grid grid-cols-1 gap-5">
          <Summary valuation={valuation} />
          {/* The reasons come before the question, and make way for what is left to do once it is answered. */}
          {status === SENT && explained}
          {offer && status === SENT && <AnswerCard target={target} offer={offer} today={today} />}
          {payment && (
            <PaymentCard
              target={target}
              payment={payment}
              ownName={ownName}
              offeredIban={valuation.offeredIban}
            />
          )}
          <DocumentsCard documents={valuation.documents ?? []} />
          {leftovers && <LeftoversCard target={target} leftovers={leftovers} today={today} />}
          {status !== SENT && explained}
        </div>
        <Card title={texts.detail.timeline}>
          <Timeline steps={timeline} />
        </Card>
      </div>

      <SiteLink
        href="/legal/privacidad"
        className="link flex min-h-11 items-center justify-self-start text-sm"
      >
        {texts.detail.privacy}
      </SiteLink>
    </div>
  )
}
