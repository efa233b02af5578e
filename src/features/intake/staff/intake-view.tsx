import type { ReactNode } from 'react'

import type { ScreenProps } from '@/shop/feature'

import { IntakeScreen } from './intake-screen'

export async function IntakeView({ req }: ScreenProps): Promise<ReactNode> {
  const { paused } = await req.payload.findGlobal({ slug: 'wanted', req })
  return <IntakeScreen paused={Boolean(paused)} />
}
