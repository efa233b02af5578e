import { startingCopy } from '@/domain/copy/copy'
import type { Feature } from '@/shop/feature'
import { sharedTexts } from '@/ui/site/texts'

import { brokenTexts } from './texts/broken'
import { openingTexts } from './texts/opening'
import { siteTexts } from './texts/texts'

/** The public pages, their copy and the legal texts. */
export const website: Feature = {
  settings: [
    {
      group: 'shop',
      order: 10,
      label: 'Datos de la tienda',
      about: 'Nombre, contacto, horario, datos legales y euskera.',
      href: '/admin/globals/shop',
      icon: 'Store',
    },
    {
      group: 'site',
      order: 10,
      label: 'Qué necesitamos',
      about: 'Las tallas que buscas, quién las espera y la pausa de la recogida.',
      href: '/admin/globals/wanted',
      icon: 'Megaphone',
    },
    {
      group: 'site',
      order: 20,
      label: 'Textos de la web',
      about: 'Lo que dice cada página.',
      href: '/admin/globals/pages',
      icon: 'FileText',
    },
    {
      group: 'site',
      order: 30,
      label: 'Preguntas',
      about: 'Las preguntas frecuentes y sus respuestas.',
      href: '/admin/globals/faqs',
      icon: 'CircleQuestionMark',
    },
    {
      group: 'site',
      order: 40,
      label: 'Cifras',
      about: 'Los números de los que presume la web.',
      href: '/admin/globals/figures',
      icon: 'ChartNoAxesColumn',
    },
    {
      group: 'site',
      order: 50,
      label: 'Textos legales',
      about: 'Aviso legal, privacidad y cookies.',
      href: '/admin/collections/legal-texts',
      icon: 'Scale',
    },
  ],
  texts: [brokenTexts, openingTexts, siteTexts, startingCopy, sharedTexts],
}
