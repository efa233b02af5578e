import type { Metadata } from 'next'
import type { ReactNode } from 'react'

import { texts } from '@/features/catalogue/texts/es'
import { loadSearch } from '@/features/website/site/pages/search'
import { publicPage } from '@/features/website/site/public-page'
import type { SearchParams } from '@/ui/search-params'

interface Props {
  searchParams: Promise<SearchParams>
}

const route = publicPage(loadSearch, texts.broken)

export default function Page({ searchParams }: Props): Promise<ReactNode> {
  return route.Page({ params: searchParams })
}

export function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  return route.generateMetadata({ params: searchParams })
}
