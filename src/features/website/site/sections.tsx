import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'

import { addDays, formatLongDay } from '@/domain/days'
import type { Page, Wanted } from '@/payload-types'
import { Bag } from '@/ui/illustrations/bag'

import { texts } from '../texts/es'

export interface Point {
  title: string
  text: string
}

export function PointText({ title, text }: Point): ReactNode {
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-2">
      <h3 className="text-2xl">{title}</h3>
      <p className="text-ink-soft">{text}</p>
    </div>
  )
}

/** Answers that share a `group` close one another. The browser does it, with or without JavaScript. */
export function Questions({
  group,
  title,
  items,
}: {
  group: string
  title: string
  items: Point[]
}): ReactNode {
  return (
    <div className="min-w-0">
      <h3 className="mb-3 text-2xl">{title}</h3>
      {items.map((item, index) => (
        <details key={index} name={group} className="group seam">
          <summary className="flex min-h-14 cursor-pointer items-center justify-between gap-4 py-3 text-lg leading-snug font-medium">
            <span className="min-w-0">{item.title}</span>
            <Plus
              size={20}
              aria-hidden
              className="text-terra-deep shrink-0 transition-transform group-open:rotate-45"
            />
          </summary>
          <p className="text-ink-soft pr-8 pb-5">{item.text}</p>
        </details>
      ))}
    </div>
  )
}

/** A figure that staff have blanked is left out. */
export function FigureList({
  figures,
  className,
}: {
  figures: { value?: string | null; text: string }[]
  className: string
}): ReactNode {
  return (
    <ul className={`grid gap-x-8 gap-y-9 ${className}`}>
      {figures.map(
        ({ value, text }, index) =>
          value && (
            <li key={index} className="min-w-0">
              <strong className="font-display block text-4xl lg:text-5xl">
                {value.replace(/ (?=[%€])/g, '\u00a0')}
              </strong>
              <span className="mt-1 block leading-snug">{text}</span>
            </li>
          ),
      )}
    </ul>
  )
}

export function pauseText({ pausedNote, pausedUntil }: Wanted): string {
  return pausedUntil
    ? `${texts.sell.resumes(formatLongDay(addDays(pausedUntil, 1)))} ${pausedNote}`
    : pausedNote
}

export function SellInvitation({ sell, wanted }: { sell: Page['sell']; wanted: Wanted }): ReactNode {
  const { title, text } = wanted.paused
    ? { title: texts.sell.paused, text: pauseText(wanted) }
    : sell.invitation
  return (
    <section className="stitched bg-honey-soft flex items-center gap-x-12 gap-y-4 p-8 max-md:flex-col sm:p-12">
      <Bag className="w-40 shrink-0 md:w-56" />
      <div className="grid min-w-0 grid-cols-1 justify-items-start gap-4">
        <h2 className="title">{title}</h2>
        <p className="text-ink-soft max-w-xl text-lg">{text}</p>
        <a href="/vende-tu-ropa" className="button">
          {texts.go.howToSell}
        </a>
      </div>
    </section>
  )
}
