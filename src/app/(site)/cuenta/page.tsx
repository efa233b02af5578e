import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { isStaff, localPath } from '@/domain/account'
import { SignOutButton } from '@/features/accounts/components/sign-out-button'
import { SIGN_IN_PATH } from '@/features/accounts/paths'
import { ValuationList } from '@/features/valuations/family/components/valuation-list'
import { currentRequest } from '@/platform/current-request'
import { firstValue, type SearchParams, withParams } from '@/ui/search-params'

export const metadata: Metadata = { title: 'Tu cuenta', robots: { index: false } }

export default async function Page(props: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const [req, searchParams] = await Promise.all([currentRequest(), props.searchParams])
  if (!req.user)
    redirect(
      withParams(SIGN_IN_PATH, {
        next:
          localPath(searchParams.next) ??
          withParams('/cuenta', { section: firstValue(searchParams.section) }),
      }),
    )

  return (
    <div className="page grid max-w-3xl grid-cols-1 gap-8 pt-4 pb-16">
      <header className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-4xl">Hola, {req.user.firstName ?? 'Usuario'}</h1>
        {isStaff(req.user) && (
          <a href="/admin" className="button ml-auto">
            Admin Panel
          </a>
        )}
        <SignOutButton />
      </header>
      <ValuationList req={req} searchParams={searchParams} />
    </div>
  )
}
