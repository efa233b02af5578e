import type { ReactNode } from 'react'

import { readPalette } from '@/features/valuing/queries/read-palette'
import type { ScreenProps } from '@/shop/feature'

import { SheetScreen } from './sheet-screen'
import { ValuationDetail } from './valuation-detail'

export function ValuationView({ req, id }: ScreenProps): ReactNode {
  return (
    <ValuationDetail req={req} id={id}>
      {async (sheet) => <SheetScreen key={id} initial={sheet} palette={await readPalette(req)} />}
    </ValuationDetail>
  )
}
