import { can } from '@access/permissions'
import type { PayloadRequest } from 'payload'
import type { FunctionComponent, ReactNode } from 'react'

import { fullName, isStaff } from '@/domain/account'
import { dayOf } from '@/domain/days'
import { PasswordForm, ProfileForm } from '@/features/accounts/site/account-forms'
import { FormWords } from '@/features/accounts/site/form-words'
import { LanguageChoice } from '@/features/accounts/site/language-choice'
import { PendingEmail, PendingEmailWarning } from '@/features/accounts/site/pending-email'
import { SecondStepCard } from '@/features/accounts/site/second-step-card'
import { formTexts } from '@/features/accounts/texts/forms'
import { accountTexts } from '@/features/accounts/texts/texts'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import { pendingEmailOf } from '@/features/accounts/use-cases/links'
import { profileOf } from '@/features/accounts/use-cases/update-profile'
import { AlertsSection } from '@/features/alerts/site/alerts-section'
import { hasOwnCredit } from '@/features/credit/queries/family-credit'
import { CreditSection } from '@/features/credit/site/credit-section'
import { ValuationList } from '@/features/offers/site/valuation-list'
import { PrivacySection } from '@/features/privacy/site/privacy-section'
import { NifCard } from '@/features/purchase-documents/site/nif-card'
import { documentTexts } from '@/features/purchase-documents/texts/texts'
import { currentLocale } from '@/features/website/site/current-locale'
import type { User } from '@/payload-types'
import type { SearchParams } from '@/ui/search-params'
import { Card } from '@/ui/site/card'

import { type Section, sectionsFor } from '../sections'
import { areaTexts } from '../texts/texts'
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
  const locale = await currentLocale()
  const { memberSince, language } = accountTexts[locale]
  const { basque } = await req.payload.findGlobal({ slug: 'shop', req })
  const client = await clientOf(req, user)
  return (
    <>
      <Card title={areaTexts[locale].sections.datos}>
        <p className="text-ink-soft">{memberSince({ day: dayOf(new Date(user.createdAt)) })}</p>
        <ProfileForm
          profile={profileOf(user)}
          pendingEmail={<PendingEmail email={await pendingEmailOf(req, user.id, new Date())} />}
        />
      </Card>
      {basque && (
        <Card title={language.title}>
          <p className="text-ink-soft">{language.lead}</p>
          <LanguageChoice current={client?.language ?? user.language ?? 'es'} done={language.done} />
        </Card>
      )}
      {client && <NifCard client={client.id} nif={client.nif ?? ''} words={documentTexts[locale].nif} />}
    </>
  )
}

async function PasswordSection({ req, user }: Props): Promise<ReactNode> {
  return (
    <>
      <Card title={areaTexts[await currentLocale()].sections.password}>
        <PasswordForm
          email={user.email}
          hasPassword={user.hasPassword}
          kind={isStaff(user) ? 'staff' : 'changed'}
          pendingEmail={<PendingEmailWarning email={await pendingEmailOf(req, user.id, new Date())} />}
        />
      </Card>
      {isStaff(user) && <SecondStepCard user={user} />}
    </>
  )
}

function ValuationsSection({ req, user, searchParams }: Props): ReactNode {
  return (
    <>
      {can(user, 'serve') && (
        <div lang="es">
          <StaffExtras req={req} />
        </div>
      )}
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
  const locale = await currentLocale()
  const { greeting, thanks, title, menu, closeMenu, sections: names } = areaTexts[locale]

  return (
    <div className="page grid grid-cols-1 gap-5 pt-6 pb-16 sm:gap-8 sm:pt-10">
      <header className="grid gap-1">
        <h1 className="text-4xl wrap-anywhere sm:text-5xl">{greeting({ name: user.firstName ?? '' })}</h1>
        <p className="text-ink-soft">{thanks}</p>
      </header>
      {unlinked ? !noticeIsContent && <UnlinkedNotice /> : <WaitingBanner req={req} />}
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[14rem_minmax(0,1fr)] lg:gap-12">
        <FormWords words={formTexts[locale]}>
          <AccountMenu
            {...{ sections, current, locale }}
            words={{ title, menu, closeMenu, sections: names }}
          />
          <div className="grid grid-cols-1 gap-8">
            {noticeIsContent ? <UnlinkedNotice /> : <Content {...props} />}
          </div>
        </FormWords>
      </div>
    </div>
  )
}
