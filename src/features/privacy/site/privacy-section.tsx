import { Download } from 'lucide-react'
import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { isStaff } from '@/domain/account'
import { pathIn } from '@/domain/locale'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import { currentLocale, useLocale, useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import type { User } from '@/payload-types'
import type { Wait } from '@/shop/personal-data'
import { ActionButton } from '@/ui/site/action-button'
import { Card } from '@/ui/site/card'

import { ownDataPath } from '../paths'
import { waitsOf } from '../queries/waiting-erasures'
import { privacyTexts } from '../texts/texts'
import { withdrawOwnErasureAction } from './actions'
import { AskButton } from './ask-button'

function DownloadCard(): ReactNode {
  const words = useTexts(privacyTexts).download
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.lead}</p>
      <div className="grid gap-3 sm:flex sm:flex-wrap">
        <SiteLink href={ownDataPath('pdf')} className="button">
          <Download size={20} aria-hidden />
          {words.pdf}
        </SiteLink>
        <SiteLink href={ownDataPath('json')} className="button button--quiet">
          {words.json}
        </SiteLink>
      </div>
      <p className="text-ink-soft text-sm">
        {words.hint}{' '}
        <SiteLink href="/legal/privacidad" className="link">
          {words.policy}
        </SiteLink>
      </p>
    </Card>
  )
}

function WaitingCard({ askedOn, open }: { askedOn: string; open: Wait[] }): ReactNode {
  const locale = useLocale()
  const words = privacyTexts[locale].erasure
  return (
    <Card title={words.waitingTitle} className="border-honey border-2">
      <p className="text-ink-soft">{words[open.length > 0 ? 'waiting' : 'tonight']({ day: askedOn })}</p>
      {open.map(({ name, family }) => (
        <p key={name} className="bg-honey-soft rounded-xl px-4 py-3">
          <Link href={pathIn(locale, family.path)} prefetch={false} className="link">
            {name}
          </Link>
          : {family.text}
        </p>
      ))}
      <div className="grid sm:justify-start">
        <ActionButton action={withdrawOwnErasureAction} done={words.withdrawn}>
          {words.withdraw}
        </ActionButton>
      </div>
    </Card>
  )
}

async function ErasureCard({ req, user }: Props): Promise<ReactNode> {
  const words = privacyTexts[await currentLocale()].erasure
  if (isStaff(user)) {
    return (
      <Card title={words.title}>
        <p className="text-ink-soft">{words.staff}</p>
      </Card>
    )
  }

  const client = await clientOf(req, user)
  const open = client ? await waitsOf(req, client.id, new Date()) : []
  if (client?.erasureAskedOn) return <WaitingCard askedOn={client.erasureAskedOn} open={open} />
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{client ? words.lead : words.accountOnly}</p>
      {client && <p className="text-ink-soft">{words.kept}</p>}
      <AskButton
        email={user.email}
        hasPassword={user.hasPassword}
        explanation={open.length > 0 ? words.later : words.atOnce}
        words={words.asking}
      />
    </Card>
  )
}

interface Props {
  req: PayloadRequest
  user: User
}

export function PrivacySection(props: Props): ReactNode {
  return (
    <>
      <DownloadCard />
      <ErasureCard {...props} />
    </>
  )
}
