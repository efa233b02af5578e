import { can } from '@access/permissions'
import { notFound } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { COPY_DRAFT } from '@/domain/copy/preview'
import type { Locale } from '@/domain/locale'
import { readGlobalIn } from '@/features/translations/queries/own-texts'
import { currentRequest } from '@/platform/requests/current-request'
import { firstValue, type SearchParams } from '@/ui/search-params'

import { previewed } from '../queries/content'
import { currentLocale } from './current-locale'
import { FollowForm } from './follow-form'
import { loadContact } from './pages/contact'
import { loadHome } from './pages/home'
import { loadHow } from './pages/how'
import { loadArrivals, loadOutlet } from './pages/lists'
import { loadSell } from './pages/sell'
import { loadWhy } from './pages/why'
import type { PageLoader } from './public-page'

const WHOLE_LIST = { size: 'todas', page: '1' }

/** By the name of its tab in the form. */
const LOADERS = new Map<string, PageLoader<typeof WHOLE_LIST>>(
  Object.entries({
    home: loadHome,
    arrivals: loadArrivals,
    outlet: loadOutlet,
    sell: loadSell,
    how: loadHow,
    why: loadWhy,
    contact: loadContact,
  }),
)

async function showDraft(req: PayloadRequest, locale: Locale): Promise<void> {
  const where = { key: { equals: COPY_DRAFT }, 'user.value': { equals: req.user?.id } }
  const { docs } = await req.payload.find({ collection: 'payload-preferences', where, req })
  const draft = docs[0]?.value as Record<string, unknown> | undefined
  previewed().pages = await readGlobalIn(req, 'pages', locale, draft)
}

/** A public page beside «Textos de la web», with what that form holds unsaved. It is the saved home page until the form speaks. */
export async function CopyPreview({
  searchParams,
}: {
  searchParams: Promise<SearchParams>
}): Promise<ReactNode> {
  const [req, locale, { pagina }] = await Promise.all([currentRequest(), currentLocale(), searchParams])
  if (!can(req.user, 'configure')) notFound()
  const load = LOADERS.get(firstValue(pagina))
  if (load) await showDraft(req, locale)
  return (
    <>
      <FollowForm pages={[...LOADERS.keys()]} />
      {(await (load ?? loadHome)(locale, WHOLE_LIST))?.content}
    </>
  )
}
