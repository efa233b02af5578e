import { parseId } from '@/domain/schemas'
import { NewValuation } from '@/features/valuations/staff/editor/new-valuation'
import { ValuationList } from '@/features/valuations/staff/list/valuation-list'
import { VALUATIONS_PATH } from '@/features/valuations/staff/paths'
import { ValuationDetail } from '@/features/valuations/staff/sheet/valuation-detail'

import { staffView } from './staff-view'

const LIST = { label: 'Valoraciones', url: VALUATIONS_PATH }

export const ValuationListView = staffView([{ label: LIST.label }], ({ req, searchParams }) => (
  <ValuationList req={req} searchParams={searchParams} />
))

export const NewValuationView = staffView([LIST, { label: 'Nueva' }], ({ req, searchParams }) => (
  <NewValuation req={req} clientId={parseId(searchParams.cliente)} />
))

export const ValuationView = staffView([LIST, { label: 'Detalle' }], ({ req, segments }) => (
  <ValuationDetail req={req} id={parseId(segments[1])} />
))
