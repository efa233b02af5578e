import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { environment } from '@/platform/settings/environment'
import type { ScreenProps } from '@/shop/feature'

import type { Where } from './device'
import { ScanningScreen } from './scanning-screen'
import { UnsavedScans } from './unsaved-scans'

function where(): Where {
  return environment().demo ? 'demo' : 'shop'
}

export async function ScanningView({ req }: ScreenProps): Promise<ReactNode> {
  const { labelStock } = await req.payload.findGlobal({ slug: 'settings', req })
  return <ScanningScreen where={where()} today={dayOf(new Date())} labelStock={labelStock} />
}

export function UnsavedScansPanel(): ReactNode {
  return <UnsavedScans where={where()} />
}
