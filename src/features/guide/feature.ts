import type { Feature } from '@/shop/feature'

import { guidePicture } from './endpoints'

/** The owner's guide, read from the docs that come with the shop. */
export const guide: Feature = {
  views: [
    {
      path: '/guia',
      title: 'Guía',
      needs: 'configure',
      setting: {
        group: 'shop',
        order: 90,
        icon: 'BookOpen',
        about: 'Cómo se hace cada cosa, y qué preparar antes de abrir.',
      },
      screen: '/features/guide/staff/guide-screen#GuideScreen',
    },
  ],
  endpoints: [guidePicture],
}
