import { startingCopy } from '@/domain/copy/copy'
import type { Feature } from '@/shop/feature'
import { sharedTexts } from '@/ui/site/texts'

import { brokenTexts } from './texts/broken'
import { openingTexts } from './texts/opening'
import { siteTexts } from './texts/texts'

/** The public pages, their copy and the legal texts. */
export const website: Feature = {
  sidebar: [
    { group: 'settings', order: 70, label: 'Datos de la tienda', href: '/admin/globals/shop', icon: 'Store' },
    { group: 'site', order: 10, label: 'Qué necesitamos', href: '/admin/globals/wanted', icon: 'Megaphone' },
    { group: 'site', order: 20, label: 'Textos de la web', href: '/admin/globals/pages', icon: 'FileText' },
    { group: 'site', order: 30, label: 'Preguntas', href: '/admin/globals/faqs', icon: 'CircleQuestionMark' },
    { group: 'site', order: 40, label: 'Cifras', href: '/admin/globals/figures', icon: 'ChartNoAxesColumn' },
    {
      group: 'site',
      order: 50,
      label: 'Textos legales',
      href: '/admin/collections/legal-texts',
      icon: 'Scale',
    },
  ],
  texts: [brokenTexts, openingTexts, siteTexts, startingCopy, sharedTexts],
}
