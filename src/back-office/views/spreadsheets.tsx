import { SpreadsheetsScreen } from '@/features/spreadsheets/components/spreadsheets-screen'

import { staffView } from './staff-view'

export const SpreadsheetsView = staffView([{ label: 'Importar y exportar' }], ({ searchParams }) => (
  <SpreadsheetsScreen searchParams={searchParams} />
))
