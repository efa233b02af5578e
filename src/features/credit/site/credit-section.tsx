import { Ticket } from 'lucide-react'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { balanceOf } from '@/domain/credit'
import { formatEuros, formatSigned } from '@/domain/money'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import { currentLocale } from '@/features/website/site/current-locale'
import type { User } from '@/payload-types'
import { Card } from '@/ui/site/card'

import { ownMovements } from '../queries/family-credit'
import { creditTexts } from '../texts/texts'

export async function CreditSection({ req, user }: { req: PayloadRequest; user: User }): Promise<ReactNode> {
  const texts = creditTexts[await currentLocale()]
  const movements = await ownMovements(req, await clientOf(req, user))
  const balance = balanceOf(movements)
  return (
    <>
      <section aria-label={texts.balance} className="rounded-card bg-sage-soft grid gap-3 p-5 sm:p-7">
        <h2 className="flex items-center gap-3 text-2xl">
          <Ticket size={28} strokeWidth={1.5} aria-hidden className="text-sage-deep" />
          {texts.name}
        </h2>
        <p className="font-display text-[2.5rem] leading-none sm:text-6xl">{formatEuros(balance)}</p>
        <p className="text-ink-soft leading-snug">{balance > 0 ? texts.howToSpend : texts.allSpent}</p>
      </section>
      <Card title={texts.history}>
        <ul className="divide-line divide-y">
          {movements.toReversed().map(({ id, kind, date, reference, amountCents, bonusCents }) => (
            <li key={id} className="flex items-baseline justify-between gap-4 py-3">
              <div>
                <p className="font-semibold">{texts.movements[kind]}</p>
                <p className="text-ink-soft text-sm">{texts.longDay({ day: date })}</p>
                {reference && <p className="text-ink-soft text-sm">{reference}</p>}
                {bonusCents > 0 && (
                  <p className="text-ink-soft text-sm">{texts.withBonus({ cents: bonusCents })}</p>
                )}
              </div>
              <p
                className={`font-semibold whitespace-nowrap tabular-nums ${amountCents > 0 ? 'text-sage-deep' : ''}`}
              >
                {formatSigned(amountCents)}
              </p>
            </li>
          ))}
        </ul>
      </Card>
    </>
  )
}
