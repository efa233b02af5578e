import { BellRing } from 'lucide-react'
import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { type Locale, pathIn } from '@/domain/locale'
import { SENT } from '@/domain/valuation/state'
import { familyListPath, familyValuationPath } from '@/features/offers/paths'
import { listOwnValuations } from '@/features/offers/queries/own-valuations'
import type { FamilyValuation } from '@/features/offers/queries/view'
import { offerTexts } from '@/features/offers/texts/texts'
import { currentLocale } from '@/features/website/site/current-locale'
import { attempt } from '@/platform/requests/attempt'

import { areaTexts } from '../texts/texts'

function question({ status, offer, payment }: FamilyValuation, locale: Locale): string {
  const words = areaTexts[locale].waiting
  const amount = { cents: offer?.amountCents ?? 0 }
  if (status === SENT) return words.offer(amount)
  return payment?.gap ? words.payment(amount) : words.leftovers
}

export async function WaitingBanner({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const locale = await currentLocale()
  const words = areaTexts[locale].waiting
  const own = await attempt(req, offerTexts[locale].list.broken, () => listOwnValuations(req))
  // The sections that need the valuations say so themselves, and the others go on working.
  if (!own.ok) return null
  const waiting = own.value.filter(({ status, needsDecision }) => status === SENT || needsDecision)
  const [first] = waiting
  if (!first) return null

  const [message, href, label] =
    waiting.length === 1
      ? [question(first, locale), familyValuationPath(first.id), words.open]
      : [words.several({ count: waiting.length }), familyListPath(), words.openAll]
  return (
    <section
      aria-label={words.label}
      className="bg-honey-soft border-honey flex flex-wrap items-center gap-x-4 gap-y-3 rounded-3xl border p-4 sm:pl-6"
    >
      <BellRing aria-hidden strokeWidth={1.75} className="shrink-0" />
      <p className="flex-1 basis-48 leading-snug font-semibold">{message}</p>
      <Link href={pathIn(locale, href)} prefetch={false} className="button max-sm:w-full">
        {label}
      </Link>
    </section>
  )
}
