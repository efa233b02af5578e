import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { localPath } from '@/domain/account'
import { AccountArea } from '@/features/account-area/site/account-area'
import { texts } from '@/features/account-area/texts/es'
import { ACCOUNT_PATH, SECOND_STEP_PATH, SIGN_IN_PATH } from '@/features/accounts/paths'
import { currentRequest } from '@/platform/requests/current-request'
import { firstValue, type SearchParams, withParams } from '@/ui/search-params'

export const metadata: Metadata = { title: texts.title, robots: { index: false } }

export default async function Page(props: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const [req, searchParams] = await Promise.all([currentRequest(), props.searchParams])
  if (!req.user) {
    const section = firstValue(searchParams.section)
    redirect(
      withParams(SIGN_IN_PATH, {
        next: localPath(searchParams.next) ?? (section && withParams(ACCOUNT_PATH, { section })),
      }),
    )
  }
  if (req.user.secondStep === 'due') redirect(SECOND_STEP_PATH)
  return <AccountArea req={req} user={req.user} searchParams={searchParams} />
}
