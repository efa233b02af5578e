import type { ReactNode } from 'react'

import { wantedSizes } from '@/domain/alerts'
import { dayOf } from '@/domain/days'
import { SEARCH_PATH, searchPath } from '@/features/catalogue/paths'
import type { Alert } from '@/payload-types'
import { GrowingPile } from '@/ui/illustrations/scenes'
import { NoticePage } from '@/ui/site/notice-page'

import { ALERT_ANCHOR } from '../paths'
import { texts } from '../texts/es'
import { AlertList } from './alert-list'

const words = texts.page

function AskAgain(): ReactNode {
  return (
    <a href={`${SEARCH_PATH}#${ALERT_ANCHOR}`} className="link py-2.5">
      {words.again}
    </a>
  )
}

/** What a mailed link opens. */
export function AlertsPage({ alerts }: { alerts: Alert[] }): ReactNode {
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
        <p className="text-ink-soft text-lg">{text(alerts[0].email)}</p>
      </header>
      <div className="card grid grid-cols-1 gap-3">
        <AlertList alerts={alerts} />
      </div>
      <p className="flex flex-wrap justify-center gap-x-8">
        <a href={searchPath({ sizes: wantedSizes(alerts, dayOf(new Date())) })} className="link py-2.5">
          {words.browse}
        </a>
        <AskAgain />
      </p>
    </div>
  )
}
