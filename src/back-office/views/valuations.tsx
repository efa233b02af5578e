import { parseId } from '@/domain/schemas'
import { NewValuation } from '@/features/valuations/staff/editor/new-valuation'
import { IntakeScreen } from '@/features/valuations/staff/intake/intake-screen'
import { ValuationList } from '@/features/valuations/staff/list/valuation-list'
import { VALUATIONS_PATH } from '@/features/valuations/staff/paths'
import { readPalette } from '@/features/valuations/staff/read-palette'
import { SheetScreen } from '@/features/valuations/staff/sheet/sheet-screen'
import { ValuationDetail } from '@/features/valuations/staff/sheet/valuation-detail'
import { TagsScreen } from '@/features/valuations/staff/tags/tags-screen'

import { staffView } from './staff-view'

const LIST = { label: 'Valoraciones', url: VALUATIONS_PATH }

export const ValuationListView = staffView([{ label: LIST.label }], ({ req, searchParams }) => (
  <ValuationList req={req} searchParams={searchParams} />
))

export const NewValuationView = staffView([LIST, { label: 'Nueva' }], ({ req, searchParams }) => (
  // Next keeps a page's state when only the query changes, and another client or draft is another form.
  <NewValuation key={JSON.stringify(searchParams)} req={req} clientId={parseId(searchParams.cliente)} />
))

export const ValuationView = staffView([LIST, { label: 'Detalle' }], ({ req, segments }) => (
  <ValuationDetail req={req} id={parseId(segments[1])}>
    {async (sheet) => (
      <SheetScreen key={sheet.valuation.id} initial={sheet} palette={await readPalette(req)} />
    )}
  </ValuationDetail>
))

export const TagsView = staffView([LIST, { label: 'Etiquetas' }], ({ req, segments }) => (
  <ValuationDetail req={req} id={parseId(segments[1])}>
    {(sheet) => <TagsScreen key={sheet.valuation.id} initial={sheet} />}
  </ValuationDetail>
))

export const IntakeView = staffView([{ label: 'Recepción' }], async ({ req }) => {
  const { paused } = await req.payload.findGlobal({ slug: 'wanted', req })
  return <IntakeScreen paused={Boolean(paused)} />
})
