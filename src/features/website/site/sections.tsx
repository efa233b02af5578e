import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'

import { addDays } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { langOf } from '@/domain/translation'
import type { Page, Wanted } from '@/payload-types'
import { Bag } from '@/ui/illustrations/bag'

import { siteTexts } from '../texts/texts'
import { useLocale, useTexts } from './current-locale'
import { SiteLink } from './site-link'

export interface Point {
  title: string
  text: string
}

export function PointText(point: Point): ReactNode {
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-2">
      <h3 lang={langOf(point, 'title')} className="text-2xl">
        {point.title}
      </h3>
      <p lang={langOf(point, 'text')} className="text-ink-soft">
        {point.text}
      </p>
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
            <span lang={langOf(item, 'title')} className="min-w-0">
              {item.title}
            </span>
            <Plus
              size={20}
              aria-hidden
              className="text-terra-deep shrink-0 transition-transform group-open:rotate-45"
            />
          </summary>
          <p lang={langOf(item, 'text')} className="text-ink-soft pr-8 pb-5">
            {item.text}
          </p>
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
        (figure, index) =>
          figure.value && (
            <li key={index} className="min-w-0">
              <strong lang={langOf(figure, 'value')} className="font-display block text-4xl lg:text-5xl">
                {figure.value.replace(/ (?=[%€])|(?<=^%) /g, '\u00a0')}
              </strong>
              <span lang={langOf(figure, 'text')} className="mt-1 block leading-snug">
                {figure.text}
              </span>
            </li>
          ),
      )}
    </ul>
  )
}

/** When intake resumes, if the pause has a last day. */
export function resumption({ pausedUntil }: Wanted, locale: Locale): string {
  return pausedUntil ? `${siteTexts[locale].sell.resumes({ day: addDays(pausedUntil, 1) })} ` : ''
}

export function PauseText({ wanted }: { wanted: Wanted }): ReactNode {
  return (
    <>
      {resumption(wanted, useLocale())}
      <span lang={langOf(wanted, 'pausedNote')}>{wanted.pausedNote}</span>
    </>
  )
}

export function SellInvitation({
  sell: { invitation },
  wanted,
}: {
  sell: Page['sell']
  wanted: Wanted
}): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="stitched bg-honey-soft flex items-center gap-x-12 gap-y-4 p-8 max-md:flex-col sm:p-12">
      <Bag className="w-40 shrink-0 md:w-56" />
      <div className="grid min-w-0 grid-cols-1 justify-items-start gap-4">
        <h2 className="title">
          {wanted.paused ? (
            texts.sell.paused
          ) : (
            <span lang={langOf(invitation, 'title')}>{invitation.title}</span>
          )}
        </h2>
        <p className="text-ink-soft max-w-xl text-lg">
          {wanted.paused ? (
            <PauseText wanted={wanted} />
          ) : (
            <span lang={langOf(invitation, 'text')}>{invitation.text}</span>
          )}
        </p>
        <SiteLink href="/vende-tu-ropa" className="button">
          {texts.go.howToSell}
        </SiteLink>
      </div>
    </section>
  )
}
