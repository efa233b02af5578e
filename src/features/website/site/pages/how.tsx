import { Heart, ScanSearch, Scissors, Sparkles, Tag, WashingMachine as Washer } from 'lucide-react'
import type { ReactNode } from 'react'

import { type Grade, GRADE_NAMES } from '@/domain/catalogue/product'
import { langOf } from '@/domain/translation'
import type { Page } from '@/payload-types'
import { ClothesLine } from '@/ui/illustrations/clothes-line'
import { WashingMachine } from '@/ui/illustrations/scenes'

import { readPages } from '../../queries/content'
import { siteTexts } from '../../texts/texts'
import { useTexts } from '../current-locale'
import { Hero } from '../hero'
import type { PageLoader } from '../public-page'
import { type Point, PointText } from '../sections'
import { describeHero } from '../seo'
import { SiteLink } from '../site-link'

const STEP_ICONS = [ScanSearch, Washer, Sparkles, Scissors, Tag]

const TAGS: { grade: Grade; hearts: number; look: string }[] = [
  { grade: 'excellent', hearts: 3, look: 'bg-sage sm:-rotate-2' },
  { grade: 'veryGood', hearts: 2, look: 'bg-honey sm:translate-y-3 sm:rotate-1' },
  { grade: 'good', hearts: 1, look: 'bg-sky sm:rotate-2' },
]

/** The steps, sewn together by a thread. */
function Steps({ steps }: { steps: Point[] }): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="page band grid grid-cols-1 items-start gap-x-16 gap-y-9 md:grid-cols-[2fr_3fr]">
      <h2 className="title md:sticky md:top-28">{texts.how.steps}</h2>
      <ol className="min-w-0">
        {steps.map((step, index) => {
          const Icon = STEP_ICONS[index] ?? Heart
          return (
            <li
              key={index}
              className="border-terra relative ml-7 border-dashed pt-3 pl-12 not-last:border-l-2 not-last:pb-9"
            >
              <Icon
                aria-hidden
                strokeWidth={1.6}
                className="bg-paper border-ink absolute top-0 -left-7 size-14 rounded-full border-2 p-3"
              />
              <PointText {...step} title={`${String(index + 1)}. ${step.title}`} />
            </li>
          )
        })}
      </ol>
    </section>
  )
}

function Grades({ grades }: { grades: Page['how']['grades'] }): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="hemmed bg-sand/60">
      <div className="page band grid max-w-5xl grid-cols-1 gap-4 text-center">
        <h2 className="title">{texts.how.grades}</h2>
        <p lang={langOf(grades, 'note')} className="lead">
          {grades.note}
        </p>
        <ul className="mt-6 grid grid-cols-1 gap-6 sm:grid-cols-3 lg:gap-10">
          {TAGS.map(({ grade, hearts, look }) => (
            <li key={grade} className={`swing-tag ${look}`}>
              <h3 lang="es" className="text-2xl tracking-wide">
                {GRADE_NAMES[grade]}
              </h3>
              <span aria-hidden className="my-3 flex justify-center gap-1">
                {[1, 2, 3].map((nth) => (
                  <Heart key={nth} size={20} className={nth <= hearts ? 'fill-ink' : undefined} />
                ))}
              </span>
              <p lang={langOf(grades, grade)}>{grades[grade]}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  )
}

export const loadHow: PageLoader = async (locale) => {
  const texts = siteTexts[locale]
  const { how } = await readPages(locale)
  return {
    description: describeHero(texts.go.how, '/como-trabajamos', how),
    content: (
      <>
        <Hero kicker={texts.go.how} copy={how} Scene={WashingMachine} tint="bg-sky-soft" />
        <Steps steps={how.steps} />
        <Grades grades={how.grades} />
        <section className="page band">
          <h2 className="title mb-8">{texts.how.values}</h2>
          {how.values.map((value, index) => (
            <div
              key={index}
              className="seam grid grid-cols-1 items-baseline gap-x-16 gap-y-2 py-7 md:grid-cols-[2fr_3fr]"
            >
              <h3 lang={langOf(value, 'title')} className="text-terra-deep min-w-0 text-3xl">
                {value.title}
              </h3>
              <p lang={langOf(value, 'text')} className="min-w-0 text-lg">
                {value.text}
              </p>
            </div>
          ))}
          <div className="stitched bg-sage-soft mt-10 grid grid-cols-1 justify-items-center gap-4 p-8 text-center sm:p-12">
            <ClothesLine className="w-72 max-w-full" />
            <h2 lang={langOf(how.closing, 'title')} className="title">
              {how.closing.title}
            </h2>
            <p lang={langOf(how.closing, 'text')} className="lead">
              {how.closing.text}
            </p>
            <div className="actions mt-2 justify-center">
              <SiteLink href="/novedades" className="button">
                {texts.go.arrivals}
              </SiteLink>
              <SiteLink href="/outlet" className="button button--quiet">
                {texts.go.outlet}
              </SiteLink>
              <SiteLink href="/vende-tu-ropa" className="button button--quiet">
                {texts.go.sell}
              </SiteLink>
            </div>
          </div>
        </section>
      </>
    ),
  }
}
