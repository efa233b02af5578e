import { can } from '@access/permissions'
import type { PayloadRequest } from 'payload'
import type { FunctionComponent, ReactNode } from 'react'

import { fullName, isStaff } from '@/domain/account'
import { dayOf, formatLongDay } from '@/domain/days'
import { PasswordForm, ProfileForm } from '@/features/accounts/site/account-forms'
import { SecondStepCard } from '@/features/accounts/site/second-step-card'
import { texts as accountTexts } from '@/features/accounts/texts/es'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import { pendingEmailOf } from '@/features/accounts/use-cases/links'
import { profileOf } from '@/features/accounts/use-cases/update-profile'
import { AlertsSection } from '@/features/alerts/site/alerts-section'
import { hasOwnCredit } from '@/features/credit/queries/family-credit'
import { CreditSection } from '@/features/credit/site/credit-section'
import { ValuationList } from '@/features/offers/site/valuation-list'
import { PrivacySection } from '@/features/privacy/site/privacy-section'
import { NifCard } from '@/features/purchase-documents/site/nif-card'
import type { User } from '@/payload-types'
import type { SearchParams } from '@/ui/search-params'
import { Card } from '@/ui/site/card'

import { type Section, sectionsFor } from '../sections'
import { texts } from '../texts/es'
import { AccountMenu } from './account-menu'
import { ContactSection } from './contact-section'
import { ImpactSection } from './impact-section'
import { StaffExtras } from './staff-extras'
import { UnlinkedNotice } from './unlinked-notice'
import { WaitingBanner } from './waiting-banner'

interface Props {
  req: PayloadRequest
  user: User
  searchParams: SearchParams
}

async function DetailsSection({ req, user }: Props): Promise<ReactNode> {
  const client = await clientOf(req, user)
  return (
    <>
      <Card title={texts.sections.datos}>
        <p className="text-ink-soft">
          {accountTexts.profile.memberSince(formatLongDay(dayOf(new Date(user.createdAt))))}
        </p>
        <ProfileForm
          profile={profileOf(user)}
          pendingEmail={await pendingEmailOf(req, user.id, new Date())}
        />
      </Card>
      {client && <NifCard client={client.id} nif={client.nif ?? ''} />}
    </>
  )
}

async function PasswordSection({ req, user }: Props): Promise<ReactNode> {
  return (
    <>
      <Card title={texts.sections.password}>
        <PasswordForm
          email={user.email}
          hasPassword={user.hasPassword}
          kind={isStaff(user) ? 'staff' : 'changed'}
          pendingEmail={await pendingEmailOf(req, user.id, new Date())}
        />
      </Card>
      {isStaff(user) && <SecondStepCard user={user} />}
    </>
  )
}

function ValuationsSection({ req, user, searchParams }: Props): ReactNode {
  return (
    <>
      {can(user, 'serve') && <StaffExtras req={req} />}
      <ValuationList req={req} searchParams={searchParams} />
    </>
  )
}

const CONTENT: Record<Section, FunctionComponent<Props>> = {
  impacto: ({ req }) => <ImpactSection req={req} />,
  valoraciones: ValuationsSection,
  admin: ValuationsSection,
  avisos: AlertsSection,
  vale: CreditSection,
  datos: DetailsSection,
  password: PasswordSection,
  privacidad: PrivacySection,
  contacto: ({ req, user }) => <ContactSection req={req} name={fullName(user)} />,
}

export async function AccountArea(props: Props): Promise<ReactNode> {
  const { req, user, searchParams } = props
  const client = await clientOf(req, user)
  const sections = sectionsFor(can(user, 'serve'), await hasOwnCredit(req, client))
  const asked =
    searchParams.section === 'admin' && !can(user, 'serve') ? 'valoraciones' : searchParams.section
  const current = sections.find((section) => section === asked) ?? 'impacto'
  const unlinked = !isStaff(user) && !client
  // The list would say that they have no valuations, which nobody knows yet.
  const noticeIsContent = unlinked && current === 'valoraciones'
  const Content = CONTENT[current]

  return (
    <div className="page grid grid-cols-1 gap-5 pt-6 pb-16 sm:gap-8 sm:pt-10">
      <header className="grid gap-1">
        <h1 className="text-4xl wrap-anywhere sm:text-5xl">{texts.greeting(user.firstName)}</h1>
        <p className="text-ink-soft">{texts.thanks}</p>
      </header>
      {unlinked ? !noticeIsContent && <UnlinkedNotice /> : <WaitingBanner req={req} />}
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[14rem_minmax(0,1fr)] lg:gap-12">
        <AccountMenu sections={sections} current={current} />
        <div className="grid grid-cols-1 gap-8">
          {noticeIsContent ? <UnlinkedNotice /> : <Content {...props} />}
        </div>
      </div>
    </div>
  )
}
