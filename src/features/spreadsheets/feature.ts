import type { CollectionConfig } from 'payload'

import type { Feature } from '@/shop/feature'

import { spreadsheetEndpoints } from './endpoints'
import type { ImportKind } from './kinds'

function withTools(kind: ImportKind): Partial<CollectionConfig> {
  const tools = { path: '/features/spreadsheets/staff/list-tools#SpreadsheetTools', serverProps: { kind } }
  return { admin: { components: { beforeListTable: [tools] } } }
}

/** Import and export. */
export const spreadsheets: Feature = {
  views: [
    {
      path: '/ajustes/importar',
      title: 'Importar y exportar',
      needs: 'manageData',
      setting: {
        group: 'data',
        order: 10,
        icon: 'ArrowDownUp',
        about: 'Trae tus hojas de cálculo, o llévate los datos a una.',
      },
      screen: '/features/spreadsheets/staff/spreadsheets-screen#SpreadsheetsScreen',
    },
  ],
  collections: { codes: withTools('codes'), clients: withTools('clients') },
  endpoints: spreadsheetEndpoints,
}
