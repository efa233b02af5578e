import type { ReactNode } from 'react'

import { summariseWeek } from '@/domain/opening/hours'
import type { Shop } from '@/payload-types'

import { openingTexts } from '../texts/opening'
import { useLocale } from './current-locale'
import { openingLine, weekdaysLine } from './opening-lines'

export function OpeningHours({ shop }: { shop: Shop }): ReactNode {
  const locale = useLocale()
  const words = openingTexts[locale]
  const lines = [
    ...summariseWeek(shop.hours ?? {}).map(({ weekdays, hours }) => ({
      days: weekdaysLine(weekdays, locale),
      hours,
    })),
    ...(shop.holidays ? [{ days: words.holidays, hours: [] }] : []),
  ]
  return (
    <dl className="divide-y divide-dashed divide-current/25">
      {lines.map(({ days, hours }) => (
        <div key={days} className="flex justify-between gap-4 py-2.5">
          <dt>{days}</dt>
          <dd className="shrink-0 text-right font-medium whitespace-pre-line tabular-nums">
            {hours.join('\n') || words.closed}
          </dd>
        </div>
      ))}
    </dl>
  )
}

/** Right when rendered on the server, because a cached page never outlives its minute. */
export function OpenNow({ shop }: { shop: Shop }): ReactNode {
  const { open, text } = openingLine(shop, new Date(), useLocale())
  return (
    <p
      className={`inline-flex items-center gap-2.5 justify-self-start rounded-3xl px-4 py-2 leading-snug font-semibold ${open ? 'bg-sage-soft text-sage-deep' : 'bg-terra-soft text-terra-deep'}`}
    >
      <span aria-hidden className="size-2.5 shrink-0 rounded-full bg-current" />
      {text}
    </p>
  )
}
