import type { ReactNode } from 'react'

import { parseId } from '@/domain/schemas'
import { findGarment } from '@/features/garments/queries/read-garments'
import type { ScreenProps } from '@/shop/feature'

import { canBePhotographed } from '../drafts'
import { recentBags } from '../queries/read-bags'
import { readWaiting } from '../queries/read-drafts'
import { usedBrands } from '../queries/used-brands'
import { ListingScreen } from './listing-screen'

export async function ListingView({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const garmentId = parseId(searchParams.prenda)
  const [waiting, bags, brands, garment] = await Promise.all([
    readWaiting(req, new Date()),
    recentBags(req),
    usedBrands(req),
    garmentId ? findGarment(req, garmentId) : null,
  ])
  return (
    <ListingScreen
      waiting={waiting}
      bags={bags}
      brands={brands}
      valuationId={parseId(searchParams.bolsa)}
      garment={garment && canBePhotographed(garment) ? garment : null}
    />
  )
}
