import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { pathIn } from '@/domain/locale'
import { phoneDigits } from '@/domain/search'
import { currentLocale, useLocale } from '@/features/website/site/current-locale'
import { populated } from '@/platform/database/relation'
import { withParams } from '@/ui/search-params'

import { SIGN_IN_PATH } from '../paths'
import { accountTexts } from '../texts/texts'
import { findLink } from '../use-cases/links'
import { asksForPassword, phoneInDoubt } from '../use-cases/redeem-link'
import { AuthCard } from './auth-card'
import { browserMark } from './cookies'
import { FirstAdminForm, RedeemLinkForm } from './link-forms'

export function FailedLinkCard({ reason }: { reason: 'invalid' | 'authError' }): ReactNode {
  const locale = useLocale()
  const words = accountTexts[locale].link
  return (
    <AuthCard title={words.failed}>
      <h2 className="text-2xl">{words[reason]}</h2>
      <p className="text-ink-soft">{words.askAgain}</p>
      <Link
        href={pathIn(locale, withParams(SIGN_IN_PATH, { vista: 'recuperar' }))}
        prefetch={false}
        className="button"
      >
        {words.askAgainButton}
      </Link>
      <Link href={pathIn(locale, '/')} prefetch={false} className="button button--quiet">
        {words.home}
      </Link>
    </AuthCard>
  )
}

/** What a link opens. Showing it spends nothing. */
export async function LinkCard({ req, code }: { req: PayloadRequest; code: string }): Promise<ReactNode> {
  const { link: words, firstAdmin } = accountTexts[await currentLocale()]
  const link = await findLink(req, code, new Date())
  if (!link) return <FailedLinkCard reason="invalid" />
  if (link.kind === 'first_admin') {
    return (
      <AuthCard {...firstAdmin}>
        <FirstAdminForm code={code} />
      </AuthCard>
    )
  }

  const withPassword = asksForPassword(req, link, await browserMark())
  const isRegistrant = link.kind === 'confirm' && !withPassword
  const phone = link.user && !isRegistrant ? await phoneInDoubt(req, populated(link.user)) : null
  return (
    <AuthCard title={words.titles[link.kind]} lead={withPassword ? words.passwordLead : words.lead}>
      <RedeemLinkForm
        code={code}
        withPassword={withPassword}
        withCode={Boolean(link.user && populated(link.user).secondStep === 'on')}
        mayForget={link.kind === 'confirm'}
        phoneQuestion={phone ? words.ownPhone({ ending: phoneDigits(phone).slice(-3) }) : undefined}
      />
    </AuthCard>
  )
}
