import { MapPinHouse, PiggyBank, Recycle, Shirt } from 'lucide-react'
import type { ReactNode } from 'react'

import { langOf } from '@/domain/translation'
import { GrowingPile } from '@/ui/illustrations/scenes'

import { readFigures, readPages } from '../../queries/content'
import { siteTexts } from '../../texts/texts'
import { useTexts } from '../current-locale'
import { Hero } from '../hero'
import type { PageLoader } from '../public-page'
import { FigureList, type Point, PointText } from '../sections'
import { describeHero } from '../seo'
import { SiteLink } from '../site-link'

const PATCHES = [
  { Icon: PiggyBank, look: 'bg-honey-soft md:col-span-2' },
  { Icon: Recycle, look: 'bg-sage-soft md:col-span-3' },
  { Icon: Shirt, look: 'bg-sky-soft md:col-span-3' },
  { Icon: MapPinHouse, look: 'bg-terra-soft md:col-span-2' },
] as const

function Patchwork({ benefits }: { benefits: Point[] }): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="page grid grid-cols-1 gap-4 md:grid-cols-5">
      <h2 className="sr-only">{texts.why.benefits}</h2>
      {benefits.map((benefit, index) => {
        const { Icon, look } = PATCHES[index % PATCHES.length] ?? PATCHES[0]
        return (
          <div key={index} className={`stitched grid grid-cols-1 content-start gap-4 p-8 lg:p-10 ${look}`}>
            <Icon size={36} strokeWidth={1.5} aria-hidden />
            <PointText {...benefit} />
          </div>
        )
      })}
    </section>
  )
}

function Myths({ myths }: { myths: Point[] }): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="page band grid max-w-4xl grid-cols-1 gap-8">
      <h2 className="title text-center">{texts.why.myths}</h2>
      {myths.map((myth, index) => (
        <div key={index} className="grid grid-cols-1 gap-2">
          <div className="bg-sand max-w-[88%] justify-self-start rounded-3xl rounded-bl-md px-6 py-4">
            <p className="kicker">{texts.why.myth}</p>
            <h3 className="text-xl sm:text-2xl">
              «<span lang={langOf(myth, 'title')}>{myth.title}</span>»
            </h3>
          </div>
          <div className="bg-sage-deep max-w-[88%] justify-self-end rounded-3xl rounded-br-md px-6 py-4 text-white sm:max-w-lg">
            <p className="kicker text-honey-soft">{texts.why.reality}</p>
            <p lang={langOf(myth, 'text')} className="text-lg">
              {myth.text}
            </p>
          </div>
        </div>
      ))}
    </section>
  )
}

export const loadWhy: PageLoader = async (locale) => {
  const texts = siteTexts[locale]
  const [{ why }, figures] = await Promise.all([readPages(locale), readFigures(locale)])
  const { water, carbon, footprint, textileWater, wastewater, saving, monthly } = figures
  return {
    description: describeHero(texts.go.why, '/por-que-segunda-mano', why),
    content: (
      <>
        <Hero kicker={texts.go.why} copy={why} Scene={GrowingPile} tint="bg-sage-soft">
          <div className="actions">
            <SiteLink href="/novedades" className="button">
              {texts.go.arrivals}
            </SiteLink>
            <SiteLink href="/como-trabajamos" className="button button--quiet">
              {texts.go.how}
            </SiteLink>
          </div>
        </Hero>
        <Patchwork benefits={why.benefits} />
        <Myths myths={why.myths} />
        <section className="hemmed bg-sky-soft">
          <div className="page band grid grid-cols-1 gap-4">
            <h2 lang={langOf(why.environment, 'title')} className="title">
              {why.environment.title}
            </h2>
            <p lang={langOf(why.environment, 'text')} className="lead max-w-2xl">
              {why.environment.text}
            </p>
            <FigureList
              figures={[water, carbon, footprint, textileWater, wastewater]}
              className="my-6 grid-cols-2 md:grid-cols-3"
            />
            <p lang={langOf(figures, 'note')} className="seam text-ink-soft pt-4 text-sm">
              {figures.note}
            </p>
          </div>
        </section>
        <section className="page band grid grid-cols-1 gap-x-16 gap-y-10 md:grid-cols-2">
          <div className="grid grid-cols-1 content-start gap-7">
            <h2 className="title">{texts.why.family}</h2>
            <FigureList figures={[saving, monthly]} className="[&_strong]:text-terra-deep grid-cols-1" />
            {(saving.value ?? monthly.value) && (
              <p className="text-ink-soft text-sm">{texts.home.estimates}</p>
            )}
          </div>
          <div className="card grid grid-cols-1 content-center gap-7 sm:p-10">
            {why.family.map((point, index) => (
              <PointText key={index} {...point} />
            ))}
          </div>
        </section>
      </>
    ),
  }
}
