import type { Metadata } from 'next'
import { connection } from 'next/server'
import type { ReactNode } from 'react'

import { EnableToasts } from '@/ui/site/toaster'

import { readShopOrBare } from '../../queries/content'
import { SiteFrame } from './site-frame'

export async function privateMetadata(): Promise<Metadata> {
  await connection()
  const { name } = await readShopOrBare()
  return { title: { default: name, template: `%s · ${name}` }, robots: { index: false } }
}

/** The layout of pages that are someone's own: never cached or indexed, and with toasts. */
export async function PrivateFrame({ children }: { children: ReactNode }): Promise<ReactNode> {
  await connection()
  return (
    <SiteFrame>
      <EnableToasts />
      {children}
    </SiteFrame>
  )
}
