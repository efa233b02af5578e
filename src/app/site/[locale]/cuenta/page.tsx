import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { localPath } from '@/domain/account'
import { pathIn } from '@/domain/locale'
import { AccountArea } from '@/features/account-area/site/account-area'
import { areaTexts } from '@/features/account-area/texts/texts'
import { ACCOUNT_PATH, SECOND_STEP_PATH, signInPath } from '@/features/accounts/paths'
import { currentLocale } from '@/features/website/site/current-locale'
import { currentRequest } from '@/platform/requests/current-request'
import { firstValue, type SearchParams, withParams } from '@/ui/search-params'

export async function generateMetadata(): Promise<Metadata> {
  return { title: areaTexts[await currentLocale()].title, robots: { index: false } }
}

export default async function Page(props: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const locale = await currentLocale()
  const [req, searchParams] = await Promise.all([currentRequest(), props.searchParams])
  if (!req.user) {
    const section = firstValue(searchParams.section)
    redirect(
      signInPath(locale, localPath(searchParams.next) ?? (section && withParams(ACCOUNT_PATH, { section }))),
    )
  }
  if (req.user.secondStep === 'due') redirect(pathIn(locale, SECOND_STEP_PATH))
  return <AccountArea req={req} user={req.user} searchParams={searchParams} />
}
