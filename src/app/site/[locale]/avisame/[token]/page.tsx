import type { Metadata } from 'next'
import type { ReactNode } from 'react'

import { linkedAlerts } from '@/features/alerts/queries/find-alerts'
import { AlertsPage } from '@/features/alerts/site/alerts-page'
import { texts } from '@/features/alerts/texts/es'
import { currentRequest } from '@/platform/requests/current-request'

// With no referrer at all, a browser would not say where its forms are posted from.
export const metadata: Metadata = { title: texts.page.title, referrer: 'strict-origin' }

export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  return <AlertsPage alerts={await linkedAlerts(await currentRequest(), (await params).token)} />
}
