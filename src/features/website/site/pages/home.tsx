import { HandCoins, Sparkles, Tag } from 'lucide-react'
import type { ReactNode } from 'react'

import { AGE_SIZES } from '@/domain/catalogue/sizes'
import { langOf } from '@/domain/translation'
import { searchPath } from '@/features/catalogue/paths'
import { newestProducts } from '@/features/catalogue/queries/products'
import { ProductShelf } from '@/features/catalogue/site/product-grid'
import { SearchBox } from '@/features/catalogue/site/search-box'
import { SizeLinks } from '@/features/catalogue/site/size-links'
import type { Figure, Page } from '@/payload-types'
import { ClothesLine, LongClothesLine } from '@/ui/illustrations/clothes-line'
import { JsonLd } from '@/ui/site/json-ld'

import { readFaqs, readFigures, readPages, readShop, readWanted, shopWindow } from '../../queries/content'
import { siteTexts } from '../../texts/texts'
import { useTexts } from '../current-locale'
import { Hero } from '../hero'
import { Instagram } from '../instagram'
import type { PageLoader } from '../public-page'
import { FigureList, PointText, Questions, SellInvitation } from '../sections'
import { describeHero, storeData } from '../seo'
import { SiteLink } from '../site-link'

const BENEFIT_ICONS = [Sparkles, HandCoins, Tag]

function Welcome({ home }: { home: Page['home'] }): ReactNode {
  const texts = useTexts(siteTexts)
  const actions = (
    <>
      <SiteLink href="/novedades" className="button">
        {texts.go.arrivals}
      </SiteLink>
      <SiteLink href="/vende-tu-ropa" className="button button--quiet">
        {texts.go.sell}
      </SiteLink>
    </>
  )
  if (home.photo) {
    return (
      <Hero
        kicker={<span lang={langOf(home, 'kicker')}>{home.kicker}</span>}
        copy={home}
        Scene={ClothesLine}
        tint="bg-sand"
      >
        <div className="actions">{actions}</div>
      </Hero>
    )
  }
  return (
    <header className="from-sky-soft to-cream overflow-hidden bg-linear-to-b pb-1 to-60%">
      <LongClothesLine className="h-[max(11.5rem,18.5vw)] w-full max-md:-mt-5" />
      <div className="page grid max-w-4xl grid-cols-1 gap-4 pt-4 text-center sm:gap-5">
        <p lang={langOf(home, 'kicker')} className="kicker">
          {home.kicker}
        </p>
        <h1 lang={langOf(home, 'title')} className="text-[2.625rem] leading-[1.05] sm:text-6xl lg:text-7xl">
          {home.title}
        </h1>
        <p lang={langOf(home, 'lead')} className="lead mx-auto max-w-2xl">
          {home.lead}
        </p>
        <div className="actions mt-1 justify-center">{actions}</div>
      </div>
    </header>
  )
}

function FindTheirSize(): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="page grid grid-cols-1 gap-4 pt-14 sm:gap-6 sm:pt-20">
      <div className="flex justify-between gap-x-12 gap-y-4 max-md:flex-col md:items-center">
        <h2 className="title shrink-0">{texts.home.find}</h2>
        <SearchBox />
      </div>
      <SizeLinks links={AGE_SIZES.map((size) => ({ size, href: searchPath({ sizes: [size] }) }))} />
    </section>
  )
}

function Benefits({ home }: { home: Page['home'] }): ReactNode {
  const texts = useTexts(siteTexts)
  return (
    <section className="page band grid grid-cols-1 gap-x-16 gap-y-8 md:grid-cols-[2fr_3fr]">
      <div className="grid grid-cols-1 content-start justify-items-start gap-6">
        <h2 lang={langOf(home, 'benefitsTitle')} className="title">
          {home.benefitsTitle}
        </h2>
        <SiteLink href="/como-trabajamos" className="button button--quiet">
          {texts.go.how}
        </SiteLink>
      </div>
      <ul className="grid min-w-0 grid-cols-1 gap-7">
        {home.benefits.map((benefit, index) => {
          const Icon = BENEFIT_ICONS[index % BENEFIT_ICONS.length] ?? Sparkles
          return (
            <li
              key={index}
              className="not-first:border-ink/25 flex gap-5 not-first:border-t-[1.5px] not-first:border-dashed not-first:pt-7"
            >
              <Icon
                aria-hidden
                strokeWidth={1.75}
                className="bg-terra-soft text-terra-deep size-13 shrink-0 rounded-full p-3.5"
              />
              <PointText {...benefit} />
            </li>
          )
        })}
      </ul>
    </section>
  )
}

function Impact({ figures }: { figures: Figure }): ReactNode {
  const texts = useTexts(siteTexts)
  const shown = [figures.garments, figures.families, figures.cheaper, figures.love]
  if (!shown.some(({ value }) => value)) return null
  return (
    <section className="hemmed bg-sage-soft">
      <div className="page band grid grid-cols-1 gap-9">
        <h2 className="title">{texts.home.figures}</h2>
        <FigureList
          figures={shown}
          className="[&_strong]:text-sage-deep grid-cols-2 lg:flex lg:justify-between"
        />
        <p className="text-ink-soft text-sm">
          {texts.home.estimates}{' '}
          <SiteLink href="/por-que-segunda-mano" className="link">
            {texts.go.why}
          </SiteLink>
        </p>
      </div>
    </section>
  )
}

export const loadHome: PageLoader = async (locale) => {
  const texts = siteTexts[locale]
  const [shop, { home, sell }, faqs, figures, wanted, arrivals, bargains] = await Promise.all([
    readShop(locale),
    readPages(locale),
    readFaqs(locale),
    readFigures(locale),
    readWanted(locale),
    newestProducts(shopWindow(locale), 4, { type: { equals: 'novedad' } }),
    newestProducts(shopWindow(locale), 4, { type: { equals: 'outlet' } }),
  ])

  return {
    description: describeHero(texts.home.title, '/', home),
    content: (
      <>
        <JsonLd data={storeData(shop, locale)} />
        <Welcome home={home} />
        <ProductShelf
          title={texts.home.newest}
          products={arrivals}
          more={{ href: '/novedades', label: texts.go.arrivals }}
        />
        <FindTheirSize />
        <Benefits home={home} />
        <Impact figures={figures} />
        <ProductShelf
          title={texts.home.outlet}
          products={bargains}
          more={{ href: '/outlet', label: texts.go.outlet }}
        />
        <div className="page pt-14 sm:pt-20">
          <SellInvitation sell={sell} wanted={wanted} />
        </div>
        <Instagram shop={shop} copy={home.instagram} newest={arrivals} />
        <section className="page band grid grid-cols-1 gap-x-16 gap-y-10 md:grid-cols-2">
          <h2 className="title col-span-full">{texts.home.faqs}</h2>
          <Questions group="buying" title={texts.home.buying} items={faqs.buying} />
          <Questions
            group="selling"
            title={wanted.paused ? texts.sell.afterPause : texts.home.selling}
            items={faqs.selling}
          />
        </section>
      </>
    ),
  }
}
