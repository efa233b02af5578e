import type { ReactNode } from 'react'

import { ValuationDetail } from '@/features/valuations/staff/sheet/valuation-detail'
import type { ScreenProps } from '@/shop/feature'

import { TagsScreen } from './tags-screen'

export function TagsView({ req, id }: ScreenProps): ReactNode {
  return (
    <ValuationDetail req={req} id={id}>
      {(sheet) => <TagsScreen key={id} initial={sheet} />}
    </ValuationDetail>
  )
}
