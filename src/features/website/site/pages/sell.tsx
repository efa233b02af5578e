import { Check, type LucideIcon, X } from 'lucide-react'
import type { ReactNode } from 'react'

import { sizeName } from '@/domain/catalogue/names'
import { formatEuros } from '@/domain/money'
import { langOf } from '@/domain/translation'
import type { TypicalPay } from '@/domain/valuation/typical-pay'
import type { Wanted } from '@/payload-types'
import { Bag } from '@/ui/illustrations/bag'

import { readFaqs, readPages, readTypicalPay, readWait, readWanted } from '../../queries/content'
import { siteTexts } from '../../texts/texts'
import { useLocale, useTexts } from '../current-locale'
import { Hero } from '../hero'
import type { PageLoader } from '../public-page'
import { PauseText, type Point, PointText, Questions, resumption } from '../sections'
import { describeHero } from '../seo'
import { SiteLink } from '../site-link'

function WantedNow({ wanted }: { wanted: Wanted }): ReactNode {
  const locale = useLocale()
  const texts = siteTexts[locale]
  const lists = {
    [texts.sell.sizes]: (wanted.sizes ?? []).map((size) => sizeName(size, locale)),
    [texts.sell.seasons]: (wanted.seasons ?? []).map((season) => texts.sell.seasonNames[season]),
  }
  const shown = Object.entries(lists).filter(([, values]) => values.length > 0)
  return (
    <section className="stitched bg-sky-soft grid grid-cols-1 items-center gap-x-12 gap-y-4 p-8 sm:p-10 md:grid-cols-[2fr_3fr]">
      <h2 className="text-3xl">{texts.sell.wanted}</h2>
      <div className="grid min-w-0 grid-cols-1 gap-4">
        <p lang={langOf(wanted, 'note')} className="text-lg">
          {wanted.note}
        </p>
        {shown.map(([label, values]) => (
          <ul key={label} aria-label={label} className="flex flex-wrap gap-2">
            {values.map((value) => (
              <li key={value} className="bg-paper rounded-full px-4 py-1.5 font-semibold">
                {value}
              </li>
            ))}
          </ul>
        ))}
      </div>
    </section>
  )
}

function Steps({ steps }: { steps: Point[] }): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="page band">
      <h2 className="title">{texts.sell.steps}</h2>
      <ol className="mt-9 grid grid-cols-1 gap-x-6 gap-y-9 sm:grid-cols-2 lg:grid-cols-4">
        {steps.map((step, index) => (
          <li key={index} className="grid grid-cols-1 content-start gap-4">
            <span aria-hidden className="flex items-center gap-4">
              <span className="font-display bg-honey border-ink grid size-13 place-content-center rounded-full border-2 text-2xl">
                {index + 1}
              </span>
              <span className="seam grow" />
            </span>
            <PointText {...step} />
          </li>
        ))}
      </ol>
    </section>
  )
}

function PayTable({ kinds }: { kinds: TypicalPay[] }): ReactNode {
  const words = useTexts(siteTexts).sell.pay
  return (
    <section className="page grid grid-cols-1 items-center gap-x-16 gap-y-6 pb-14 sm:pb-20 md:grid-cols-[2fr_3fr]">
      <div className="grid grid-cols-1 gap-4">
        <h2 className="title">{words.title}</h2>
        <p className="text-ink-soft text-lg">{words.text}</p>
      </div>
      <dl className="stitched bg-honey-soft divide-ink/25 divide-y divide-dashed px-7 py-5 sm:px-10 sm:py-7">
        {kinds.map((pay) => (
          <div key={pay.kind} className="flex items-baseline justify-between gap-4 py-3">
            <dt lang={langOf(pay, 'kind')} className="min-w-0 font-medium">
              {pay.kind}
            </dt>
            <dd className="font-display shrink-0 sm:text-xl">
              {[...new Set([pay.fromCents, pay.toCents])].map((cents) => formatEuros(cents)).join(' – ')}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  )
}

function Checklist({
  title,
  items,
  Icon,
  tone,
}: {
  title: string
  items: { title: string }[]
  Icon: LucideIcon
  tone: string
}): ReactNode {
  return (
    <div className="card">
      <h3 className="mb-4 text-2xl">{title}</h3>
      <ul className="grid grid-cols-1 gap-3">
        {items.map((item, index) => (
          <li key={index} className="flex gap-3">
            <Icon aria-hidden strokeWidth={3} className={`size-6.5 shrink-0 rounded-full p-1.5 ${tone}`} />
            <span lang={langOf(item, 'title')} className="min-w-0">
              {item.title}
            </span>
          </li>
        ))}
      </ul>
    </div>
  )
}

export const loadSell: PageLoader = async (locale) => {
  const texts = siteTexts[locale]
  const [{ sell }, wanted, faqs, wait, kinds] = await Promise.all([
    readPages(locale),
    readWanted(locale),
    readFaqs(locale),
    readWait(),
    readTypicalPay(locale),
  ])
  const { paused } = wanted
  const lead = paused ? resumption(wanted, locale) + wanted.pausedNote : sell.lead
  const pause = paused && { title: texts.sell.paused, lead: <PauseText wanted={wanted} /> }
  return {
    description: describeHero(texts.go.sell, '/vende-tu-ropa', { ...sell, lead }),
    content: (
      <>
        <Hero kicker={texts.go.sell} copy={sell} {...pause} Scene={Bag} tint="bg-terra-soft">
          {!paused && (
            <p className="text-sage-deep text-lg font-semibold">{texts.sell.wait({ count: wait })}</p>
          )}
          <div className="actions">
            {!paused && (
              <SiteLink href="/contacto" className="button">
                {texts.go.visit}
              </SiteLink>
            )}
            <SiteLink href="/cuenta?section=valoraciones" className="button button--quiet">
              {texts.go.account}
            </SiteLink>
          </div>
        </Hero>
        {!paused && (
          <>
            <div className="page">
              <WantedNow wanted={wanted} />
            </div>
            <Steps steps={sell.steps} />
          </>
        )}
        {kinds.length > 0 && <PayTable kinds={kinds} />}
        <section className="hemmed bg-sand/60">
          <div className="page band grid grid-cols-1 gap-6 md:grid-cols-2 lg:grid-cols-3">
            <h2 className="title col-span-full mb-2">
              {paused ? texts.sell.afterPause : texts.sell.requirements}
            </h2>
            <Checklist
              title={texts.sell.accepted}
              items={sell.accepted}
              Icon={Check}
              tone="bg-sage-soft text-sage-deep"
            />
            <Checklist
              title={texts.sell.refused}
              items={sell.refused}
              Icon={X}
              tone="bg-terra-soft text-terra-deep"
            />
            <div className="self-center pt-3 md:max-lg:col-span-2 lg:pl-5">
              <PointText {...sell.caveat} />
            </div>
          </div>
        </section>
        <div className="page band max-w-3xl">
          <Questions
            group="selling"
            title={paused ? texts.sell.faqsAfterPause : texts.home.faqs}
            items={faqs.selling}
          />
        </div>
      </>
    ),
  }
}
