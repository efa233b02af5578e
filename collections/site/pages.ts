import { COPY_PREVIEW_PATH } from '@/domain/copy/preview'

import { defineSiteGlobal } from './define'
import { arrivals, outlet } from './pages/buying'
import { contact, home } from './pages/home'
import { sell } from './pages/selling'
import { how, why } from './pages/story'

/** The words of each public page, a tab to a page. The layout is the code's. */
export const Pages = defineSiteGlobal({
  slug: 'pages',
  label: 'Textos de la web',
  admin: { livePreview: { url: COPY_PREVIEW_PATH, openByDefault: true } },
  fields: [{ type: 'tabs', tabs: [home, arrivals, outlet, sell, how, why, contact] }],
})
