import type { ReactNode } from 'react'

import { wantedSizes } from '@/domain/alerts'
import { dayOf } from '@/domain/days'
import { SEARCH_PATH, searchPath } from '@/features/catalogue/paths'
import { useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import type { Alert } from '@/payload-types'
import { GrowingPile } from '@/ui/illustrations/scenes'
import { NoticePage } from '@/ui/site/notice-page'

import { ALERT_ANCHOR } from '../paths'
import { alertTexts } from '../texts/texts'
import { AlertList } from './alert-list'

function AskAgain(): ReactNode {
  const words = useTexts(alertTexts).page
  return (
    <SiteLink href={`${SEARCH_PATH}#${ALERT_ANCHOR}`} className="link py-2.5">
      {words.again}
    </SiteLink>
  )
}

/** What a mailed link opens. */
export function AlertsPage({ alerts }: { alerts: Alert[] }): ReactNode {
  const words = useTexts(alertTexts).page
  if (!alerts[0]) {
    return (
      <NoticePage {...words.none}>
        <AskAgain />
      </NoticePage>
    )
  }
  const { title, text } = alerts.every(({ confirmedAt }) => confirmedAt) ? words.active : words.pending
  return (
    <div className="page grid max-w-xl grid-cols-1 gap-5 pt-8 pb-16 sm:pt-12">
      <header aria-live="polite" className="grid grid-cols-1 justify-items-center gap-3 text-center">
        <GrowingPile className="w-28" />
        <h1 className="text-4xl">{title}</h1>
        <p className="text-ink-soft text-lg">{text({ email: alerts[0].email })}</p>
      </header>
      <div className="card grid grid-cols-1 gap-3">
        <AlertList alerts={alerts} />
      </div>
      <p className="flex flex-wrap justify-center gap-x-8">
        <SiteLink
          href={searchPath({ sizes: wantedSizes(alerts, dayOf(new Date())) })}
          className="link py-2.5"
        >
          {words.browse}
        </SiteLink>
        <AskAgain />
      </p>
    </div>
  )
}
