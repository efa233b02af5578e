import { langOf } from '@/domain/translation'
import { runningShop } from '@/platform/runtime/running-shop'

import { readShop } from '../../queries/content'
import { readLegalText } from '../../queries/legal-texts'
import { siteTexts } from '../../texts/texts'
import { LegalPage } from '../legal-page'
import { LEGAL_LINKS } from '../navigation'
import type { PageLoader } from '../public-page'

export const loadLegal: PageLoader<{ slug: string }> = async (locale, { slug }) => {
  const [text, shop] = await Promise.all([
    readLegalText(runningShop(), slug, 'published', locale),
    readShop(locale),
  ])
  const link = LEGAL_LINKS.find(({ href }) => href === `/legal/${slug}`)
  if (!text || !link) return null
  const texts = siteTexts[locale]
  // A window's title cannot say that it is in another language.
  const title = langOf(text, 'title') ? texts.nav[link.name] : text.title
  return {
    description: { title, text: texts.legal.summary({ title, shop: shop.name }), path: link.href },
    content: <LegalPage text={text} shop={shop} />,
  }
}
