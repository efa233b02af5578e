import { ContactForm } from '@/features/contact/site/contact-form'
import { texts as words } from '@/features/contact/texts/es'
import { ShopFront } from '@/ui/illustrations/scenes'
import { JsonLd } from '@/ui/site/json-ld'

import { readPages, readShop, readWanted } from '../../queries/content'
import { texts } from '../../texts/es'
import { ContactList } from '../contact-list'
import { Hero } from '../hero'
import { OpeningHours, OpenNow } from '../opening-hours'
import type { PageLoader } from '../public-page'
import { describeHero, storeData } from '../seo'
import { shopLinks } from '../shop-links'
import { ShopMap } from '../shop-map'

export const loadContact: PageLoader = async () => {
  const [shop, pages, { paused }] = await Promise.all([readShop(), readPages(), readWanted()])
  const contact = paused ? { ...pages.contact, lead: texts.sell.contactWhilePaused } : pages.contact
  const { map, embeddedMap, whatsapp } = shopLinks(shop)
  return {
    description: describeHero(texts.go.contact, '/contacto', contact),
    content: (
      <>
        <JsonLd data={storeData(shop)} />
        <Hero kicker={texts.go.contact} copy={contact} Scene={ShopFront} tint="bg-honey-soft" compact>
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
                  {shop.messagingHours}
                </p>
              )}
            </section>
          </div>
          <section id="mensaje" className="card grid min-w-0 grid-cols-1 gap-2 lg:p-10">
            <h2 className="text-3xl">{contact.form.title}</h2>
            <p className="text-ink-soft mb-3">{contact.form.text}</p>
            <ContactForm privacyNote={words.privacy(shop.legalName ?? shop.name)} />
          </section>
          {map && embeddedMap && <ShopMap link={map} embed={embeddedMap} />}
        </div>
      </>
    ),
  }
}
