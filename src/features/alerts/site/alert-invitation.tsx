import type { ReactNode } from 'react'

import type { Size } from '@/domain/catalogue/product'
import { dayOf } from '@/domain/days'
import { useLocale } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import type { Shop } from '@/payload-types'
import { GrowingPile } from '@/ui/illustrations/scenes'
import { Submit, TextInput } from '@/ui/site/action-form'
import { PublicForm } from '@/ui/site/public-form'

import { ALERT_ANCHOR } from '../paths'
import { alertTexts } from '../texts/texts'
import { askForAlertAction } from './actions'
import { wishChoices } from './wish-choices'
import { WishFields } from './wish-fields'

/** «Avísame», with the sizes that the page is about already ticked. */
export function AlertInvitation({ shop, sizes }: { shop: Shop; sizes: Size[] }): ReactNode {
  const locale = useLocale()
  const texts = alertTexts[locale]
  const words = texts.form
  return (
    <section
      aria-labelledby={`${ALERT_ANCHOR}-titulo`}
      className="stitched bg-sky-soft grid grid-cols-1 items-center gap-x-12 gap-y-6 px-6 py-9 sm:p-12 md:grid-cols-2"
    >
      <div className="grid grid-cols-1 gap-3">
        <GrowingPile className="mb-2 w-40 max-md:hidden" />
        <p className="kicker">{texts.kicker}</p>
        <h2 id={`${ALERT_ANCHOR}-titulo`} className="title">
          {texts.invitation.title}
        </h2>
        <p className="text-ink-soft sm:text-lg">{texts.invitation.text}</p>
      </div>
      <div id={ALERT_ANCHOR} className="max-md:scroll-mt-56 md:scroll-mt-12">
        <PublicForm
          action={askForAlertAction}
          anchor={ALERT_ANCHOR}
          thanks={words.sent}
          className="grid grid-cols-1 gap-4"
        >
          <WishFields {...wishChoices(dayOf(new Date()), locale, sizes)} />
          <TextInput name="email" label={words.email} type="email" autoComplete="email" required />
          <label hidden>
            {words.trap}
            <input name="website" autoComplete="off" />
          </label>
          <p className="text-ink-soft text-sm">
            {words.privacy({ controller: shop.legalName ?? shop.name })}{' '}
            <SiteLink href="/legal/privacidad" className="link">
              {words.privacyLink}
            </SiteLink>
          </p>
          <Submit working={words.sending}>{words.send}</Submit>
        </PublicForm>
      </div>
    </section>
  )
}
