import { MapPinHouse, PiggyBank, Recycle, Shirt } from 'lucide-react'
import type { ReactNode } from 'react'

import { GrowingPile } from '@/ui/illustrations/scenes'

import { readFigures, readPages } from '../../queries/content'
import { texts } from '../../texts/es'
import { Hero } from '../hero'
import type { PageLoader } from '../public-page'
import { FigureList, type Point, PointText } from '../sections'
import { describeHero } from '../seo'

const PATCHES = [
  { Icon: PiggyBank, look: 'bg-honey-soft md:col-span-2' },
  { Icon: Recycle, look: 'bg-sage-soft md:col-span-3' },
  { Icon: Shirt, look: 'bg-sky-soft md:col-span-3' },
  { Icon: MapPinHouse, look: 'bg-terra-soft md:col-span-2' },
] as const

function Patchwork({ benefits }: { benefits: Point[] }): ReactNode {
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
  return (
    <section className="page band grid max-w-4xl grid-cols-1 gap-8">
      <h2 className="title text-center">{texts.why.myths}</h2>
      {myths.map(({ title, text }, index) => (
        <div key={index} className="grid grid-cols-1 gap-2">
          <div className="bg-sand max-w-[88%] justify-self-start rounded-3xl rounded-bl-md px-6 py-4">
            <p className="kicker">{texts.why.myth}</p>
            <h3 className="text-xl sm:text-2xl">«{title}»</h3>
          </div>
          <div className="bg-sage-deep max-w-[88%] justify-self-end rounded-3xl rounded-br-md px-6 py-4 text-white sm:max-w-lg">
            <p className="kicker text-honey-soft">{texts.why.reality}</p>
            <p className="text-lg">{text}</p>
          </div>
        </div>
      ))}
    </section>
  )
}

export const loadWhy: PageLoader = async () => {
  const [{ why }, figures] = await Promise.all([readPages(), readFigures()])
  const { water, carbon, footprint, textileWater, wastewater, saving, monthly } = figures
  return {
    description: describeHero(texts.go.why, '/por-que-segunda-mano', why),
    content: (
      <>
        <Hero kicker={texts.go.why} copy={why} Scene={GrowingPile} tint="bg-sage-soft">
          <div className="actions">
            <a href="/novedades" className="button">
              {texts.go.arrivals}
            </a>
            <a href="/como-trabajamos" className="button button--quiet">
              {texts.go.how}
            </a>
          </div>
        </Hero>
        <Patchwork benefits={why.benefits} />
        <Myths myths={why.myths} />
        <section className="hemmed bg-sky-soft">
          <div className="page band grid grid-cols-1 gap-4">
            <h2 className="title">{why.environment.title}</h2>
            <p className="lead max-w-2xl">{why.environment.text}</p>
            <FigureList
              figures={[water, carbon, footprint, textileWater, wastewater]}
              className="my-6 grid-cols-2 md:grid-cols-3"
            />
            <p className="seam text-ink-soft pt-4 text-sm">{figures.note}</p>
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
