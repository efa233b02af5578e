import { familyNames } from '@/domain/valuation/family-names'
import { sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'

import { valuationEndpoints } from './endpoints'
import { VALUATIONS_PATH } from './paths'
import { VALUATION_RULES } from './queries/book-rules'
import { searchValuations } from './queries/search-valuations'
import { familyRefusals } from './texts/refusals'
import { anonymiseValuations, namesOfItsOwn, unsignHistory } from './use-cases/anonymise'
import { recordMerge } from './use-cases/record-history'

/** A bag's lifecycle and history, its sheet and the list. */
export const valuations: Feature = {
  views: [
    {
      path: '/valoraciones',
      title: 'Valoraciones',
      needs: 'serve',
      sidebar: { order: 30, icon: 'ClipboardList' },
      screen: '/features/valuations/staff/list/valuation-list#ValuationList',
    },
    {
      path: '/valoraciones/:id',
      title: 'Valoración',
      needs: 'serve',
      screen: '/features/valuations/staff/sheet/valuation-view#ValuationView',
      breadcrumbs: [{ label: 'Valoraciones', url: VALUATIONS_PATH }, { label: 'Detalle' }],
    },
  ],
  settings: [
    {
      group: 'buying',
      order: 30,
      label: 'Numeración',
      about: 'El número que llevará la próxima valoración.',
      href: '/admin/collections/counters/valuations',
      icon: 'Hash',
    },
    {
      group: 'buying',
      order: 20,
      label: 'Precios y plazos',
      about: 'Cálculo de la oferta, plazos, vales, rebajas y etiquetas.',
      href: '/admin/globals/settings',
      icon: 'CalendarClock',
    },
  ],
  search: searchValuations,
  panels: { client: ['/features/valuations/staff/client-valuations#ClientValuations'] },
  collections: { valuations: { endpoints: valuationEndpoints } },
  bookRules: VALUATION_RULES,
  clientColumns: [
    {
      table: 'valuations',
      column: 'client_id',
      onMerge: recordMerge,
      onErase: anonymiseValuations,
      lockFirst: true,
    },
  ],
  accountColumns: [{ table: 'valuation_events', column: 'user_id', onErase: unsignHistory }],
  signedAs: namesOfItsOwn,
  recentWork: (client, today) =>
    sql`select 1 from valuations where client_id = ${client} and (not closed or closed_on >= ${today})`,
  practice: [{ collection: 'valuations', listed: [10, 'valoración', 'valoraciones'] }],
  texts: [familyRefusals, familyNames],
}
