import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import { langOf } from '@/domain/translation'
import { useLocale } from '@/features/website/site/current-locale'
import { Card } from '@/ui/site/card'

import type { Breakdown, FamilyDetail } from '../queries/detail'
import { offerTexts, reasonText } from '../texts/texts'

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h3 className="text-ink-soft font-sans text-sm font-semibold">{title}</h3>
      <ul className="divide-line divide-y">{children}</ul>
    </div>
  )
}

function Row({
  count,
  amount,
  children,
}: {
  count: number
  amount?: string
  children: ReactNode
}): ReactNode {
  return (
    <li className="flex items-baseline gap-3 py-2">
      <span className="font-display min-w-8 shrink-0 text-right text-lg whitespace-nowrap">{count}</span>{' '}
      <span className="min-w-0 grow wrap-anywhere">{children}</span>{' '}
      {amount && <span className="font-semibold whitespace-nowrap tabular-nums">{amount}</span>}
    </li>
  )
}

export function BreakdownCard({
  valuation,
  breakdown,
}: {
  valuation: FamilyDetail
  breakdown: Breakdown
}): ReactNode {
  const locale = useLocale()
  const words = offerTexts[locale].breakdown
  const { accepted, refused, message } = breakdown
  const { offer, receivedCount } = valuation
  const unaccepted = offer?.unacceptedCount ?? receivedCount
  if (!message && accepted.length + refused.length === 0) return null

  return (
    <Card title={words.title}>
      {message && (
        <blockquote className="bg-honey-soft rounded-xl px-4 py-3 wrap-anywhere whitespace-pre-line">
          {message}
        </blockquote>
      )}
      {offer && (
        <Part title={words.accepted({ count: offer.acceptedCount })}>
          {accepted.map((group, index) => (
            <Row key={index} count={group.quantity} amount={formatEuros(group.payoutCents)}>
              <span lang={langOf(group, 'label')}>{group.label}</span>
            </Row>
          ))}
        </Part>
      )}
      {refused.length > 0 && (
        <Part title={words.refused({ count: unaccepted })}>
          {refused.map(({ reason, count }) => (
            <Row key={reason} count={count}>
              {reasonText(locale, reason, refused)}
            </Row>
          ))}
        </Part>
      )}
      {offer && (
        <p className="text-ink-soft text-sm">
          {words.sum(offer)} {words.how}
        </p>
      )}
    </Card>
  )
}
