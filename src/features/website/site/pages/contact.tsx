import { langOf } from '@/domain/translation'
import { ContactForm } from '@/features/contact/site/contact-form'
import { contactTexts } from '@/features/contact/texts/texts'
import { ShopFront } from '@/ui/illustrations/scenes'
import { JsonLd } from '@/ui/site/json-ld'

import { readPages, readShop, readWanted } from '../../queries/content'
import { siteTexts } from '../../texts/texts'
import { ContactList } from '../contact-list'
import { Hero } from '../hero'
import { OpeningHours, OpenNow } from '../opening-hours'
import type { PageLoader } from '../public-page'
import { describeHero, storeData } from '../seo'
import { shopLinks } from '../shop-links'
import { ShopMap } from '../shop-map'
import { SiteLink } from '../site-link'

export const loadContact: PageLoader = async (locale) => {
  const texts = siteTexts[locale]
  const [shop, { contact }, { paused }] = await Promise.all([
    readShop(locale),
    readPages(locale),
    readWanted(locale),
  ])
  const lead = paused ? texts.sell.contactWhilePaused : undefined
  const { form, privacy } = contactTexts[locale]
  const { map, embeddedMap, whatsapp } = shopLinks(shop, locale)
  return {
    description: describeHero(texts.go.contact, '/contacto', { ...contact, lead: lead ?? contact.lead }),
    content: (
      <>
        <JsonLd data={storeData(shop, locale)} />
        <Hero
          kicker={texts.go.contact}
          copy={contact}
          lead={lead}
          Scene={ShopFront}
          tint="bg-honey-soft"
          compact
        >
          <OpenNow shop={shop} />
        </Hero>
        <div className="page grid grid-cols-1 items-start gap-x-16 gap-y-10 pb-16 sm:pb-24 md:grid-cols-[2fr_3fr]">
          <div className="grid min-w-0 grid-cols-1 gap-8 md:pt-4">
            <ContactList shop={shop} />
            <section>
              <h2 className="mb-2 text-2xl">{texts.frame.hours}</h2>
              <OpeningHours shop={shop} />
              {whatsapp && shop.messagingHours && (
                <p className="text-ink-soft mt-3">
                  <span className="block font-semibold">{texts.frame.messagingHours}</span>
                  <span lang={langOf(shop, 'messagingHours')}>{shop.messagingHours}</span>
                </p>
              )}
            </section>
          </div>
          <section id="mensaje" className="card grid min-w-0 grid-cols-1 gap-2 lg:p-10">
            <h2 lang={langOf(contact.form, 'title')} className="text-3xl">
              {contact.form.title}
            </h2>
            <p lang={langOf(contact.form, 'text')} className="text-ink-soft mb-3">
              {contact.form.text}
            </p>
            <ContactForm words={form}>
              {privacy.note({ controller: shop.legalName ?? shop.name })}{' '}
              <SiteLink href="/legal/privacidad" className="link">
                {privacy.link}
              </SiteLink>
              .
            </ContactForm>
          </section>
          {map && embeddedMap && <ShopMap link={map} embed={embeddedMap} words={texts.map} />}
        </div>
      </>
    ),
  }
}
