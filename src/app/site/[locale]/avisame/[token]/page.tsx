import type { Metadata } from 'next'
import type { ReactNode } from 'react'

import { linkedAlerts } from '@/features/alerts/queries/find-alerts'
import { AlertsPage } from '@/features/alerts/site/alerts-page'
import { alertTexts } from '@/features/alerts/texts/texts'
import { currentLocale } from '@/features/website/site/current-locale'
import { currentRequest } from '@/platform/requests/current-request'

export async function generateMetadata(): Promise<Metadata> {
  // With no referrer at all, a browser would not say where its forms are posted from.
  return { title: alertTexts[await currentLocale()].page.title, referrer: 'strict-origin' }
}

export default async function Page({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  return <AlertsPage alerts={await linkedAlerts(await currentRequest(), (await params).token)} />
}
