import type { Metadata } from 'next'
import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { connection } from 'next/server'
import type { ReactNode } from 'react'

import { localeOfPath, pathIn } from '@/domain/locale'
import { addressOf } from '@/platform/requests/address'
import { EnableToasts } from '@/ui/site/toaster'

import { readShopOrBare } from '../../queries/content'
import { currentLocale } from '../current-locale'
import { SiteFrame } from './site-frame'

export async function privateMetadata(): Promise<Metadata> {
  await connection()
  const { name } = await readShopOrBare()
  return { title: { default: name, template: `%s · ${name}` }, robots: { index: false } }
}

/** The layout of pages that are someone's own: never cached or indexed, and with toasts. */
export async function PrivateFrame({ children }: { children: ReactNode }): Promise<ReactNode> {
  const address = addressOf(await headers())
  const locale = await currentLocale()
  // Families keep the links that were sent while Basque was on.
  if (locale !== localeOfPath(address)) redirect(pathIn(locale, address))
  return (
    <SiteFrame address={address}>
      <EnableToasts />
      {children}
    </SiteFrame>
  )
}
