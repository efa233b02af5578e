import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'

import { catalogueTexts } from '@/features/catalogue/texts/texts'
import { isLocaleOff } from '@/features/website/site/current-locale'
import { loadSearch } from '@/features/website/site/pages/search'
import { publicPage } from '@/features/website/site/public-page'
import type { SearchParams } from '@/ui/search-params'

interface Props {
  searchParams: Promise<SearchParams>
}

// Its addresses have no end. Keeping them would push the ordinary ones out of the page cache.
export const dynamic = 'force-dynamic'

const route = publicPage(loadSearch, catalogueTexts)

export default async function Page({ searchParams }: Props): Promise<ReactNode> {
  // No cache sets this page's status.
  if (await isLocaleOff()) notFound()
  return route.Page({ params: searchParams })
}

export function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  return route.generateMetadata({ params: searchParams })
}
