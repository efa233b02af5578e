import { can } from '@access/permissions'
import config from '@payload-config'
import { generatePageMetadata, RootPage } from '@payloadcms/next/views'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'

import { guard } from '@/back-office/guard'
import { readShopOrBare } from '@/features/website/queries/content'
import { currentRequest } from '@/platform/requests/current-request'

import { importMap } from '../importMap.js'

interface Props {
  params: Promise<{ segments: string[] }>
  searchParams: Promise<Record<string, string | string[]>>
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  if (!can((await currentRequest()).user, 'serve')) return {}
  const [{ title, ...rest }, shop] = await Promise.all([
    generatePageMetadata({ config, ...props }),
    readShopOrBare(),
  ])
  return { ...rest, title: typeof title === 'string' ? `${title.trim()} · ${shop.name}` : title }
}

export default async function Page(props: Props): Promise<ReactNode> {
  guard(await currentRequest(), { ...(await props.params), searchParams: await props.searchParams })
  return RootPage({ config, importMap, ...props })
}
