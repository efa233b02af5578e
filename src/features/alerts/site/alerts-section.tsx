import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import type { User } from '@/payload-types'
import { Card } from '@/ui/site/card'

import { alertsOf } from '../queries/find-alerts'
import { texts } from '../texts/es'
import { AlertList } from './alert-list'
import { OwnAlertForm } from './own-alert-form'
import { wishChoices } from './wish-choices'

/** In the account. */
export async function AlertsSection({ req, user }: { req: PayloadRequest; user: User }): Promise<ReactNode> {
  const alerts = user.confirmedAt ? await alertsOf(req, user.email) : []
  return (
    <>
      <Card title={texts.account.list}>
        <p className="text-ink-soft">{texts.invitation.text}</p>
        {alerts.length > 0 ? <AlertList alerts={alerts} /> : <p>{texts.account.none}</p>}
      </Card>
      <Card title={texts.account.add}>
        <OwnAlertForm choices={wishChoices(dayOf(new Date()))} />
      </Card>
    </>
  )
}
