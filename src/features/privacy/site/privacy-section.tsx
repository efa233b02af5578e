import { Download } from 'lucide-react'
import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { isStaff } from '@/domain/account'
import { clientOf } from '@/features/accounts/use-cases/link-client'
import type { User } from '@/payload-types'
import type { Wait } from '@/shop/personal-data'
import { Card } from '@/ui/site/card'

import { ownDataPath } from '../paths'
import { waitsOf } from '../queries/waiting-erasures'
import { texts } from '../texts/es'
import { AskButton, WithdrawButton } from './erasure-buttons'

function DownloadCard(): ReactNode {
  const words = texts.download
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.lead}</p>
      <div className="grid gap-3 sm:flex sm:flex-wrap">
        <a href={ownDataPath('pdf')} className="button">
          <Download size={20} aria-hidden />
          {words.pdf}
        </a>
        <a href={ownDataPath('json')} className="button button--quiet">
          {words.json}
        </a>
      </div>
      <p className="text-ink-soft text-sm">
        {words.hint}{' '}
        <a href="/legal/privacidad" className="link">
          {words.policy}
        </a>
      </p>
    </Card>
  )
}

function WaitingCard({ askedOn, open }: { askedOn: string; open: Wait[] }): ReactNode {
  const words = texts.erasure
  return (
    <Card title={words.waitingTitle} className="border-honey border-2">
      <p className="text-ink-soft">{open.length > 0 ? words.waiting(askedOn) : words.tonight(askedOn)}</p>
      {open.map(({ name, family }) => (
        <p key={name} className="bg-honey-soft rounded-xl px-4 py-3">
          <Link href={family.path} prefetch={false} className="link">
            {name}
          </Link>
          : {family.text}
        </p>
      ))}
      <WithdrawButton />
    </Card>
  )
}

async function ErasureCard({ req, user }: Props): Promise<ReactNode> {
  const words = texts.erasure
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
      <AskButton email={user.email} hasPassword={user.hasPassword} mustWait={open.length > 0} />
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
