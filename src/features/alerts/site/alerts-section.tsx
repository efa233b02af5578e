import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { currentLocale } from '@/features/website/site/current-locale'
import type { User } from '@/payload-types'
import { Card } from '@/ui/site/card'

import { alertsOf } from '../queries/find-alerts'
import { alertTexts } from '../texts/texts'
import { AlertList } from './alert-list'
import { OwnAlertForm } from './own-alert-form'
import { wishChoices } from './wish-choices'

/** In the account. */
export async function AlertsSection({ req, user }: { req: PayloadRequest; user: User }): Promise<ReactNode> {
  const locale = await currentLocale()
  const texts = alertTexts[locale]
  const alerts = user.confirmedAt ? await alertsOf(req, user.email) : []
  return (
    <>
      <Card title={texts.account.list}>
        <p className="text-ink-soft">{texts.invitation.text}</p>
        {alerts.length > 0 ? <AlertList alerts={alerts} /> : <p>{texts.account.none}</p>}
      </Card>
      <Card title={texts.account.add}>
        <OwnAlertForm
          choices={wishChoices(dayOf(new Date()), locale)}
          save={texts.account.save}
          saved={texts.account.saved}
        />
      </Card>
    </>
  )
}
