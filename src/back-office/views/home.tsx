import { SamplePanel } from '@/features/sample-data/components/sample-panel'
import { Today } from '@/features/today/components/today'
import { firstValue } from '@/ui/search-params'

import { staffView } from './staff-view'

export const HomeView = staffView([], ({ req, searchParams }) => (
  <Today req={req} unfolded={firstValue(searchParams.cola)}>
    <SamplePanel req={req} />
  </Today>
))
