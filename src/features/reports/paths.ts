import type { Day } from '@/domain/days'
import type { Period } from '@/domain/payments/period'
import { withParams } from '@/ui/search-params'

export const REPORTS_PATH = '/admin/informes'
export const WANTED_PATH = '/admin/globals/wanted'

export function reportsPath({ from, to }: Period): string {
  return withParams(REPORTS_PATH, { desde: from, hasta: to })
}

export function periodDownloadPath(what: 'summary' | 'garments', { from, to }: Period): string {
  return withParams(`/api/reports/${what}.xlsx`, { from, to })
}

export function stockDownloadPath(day: Day): string {
  return withParams('/api/reports/stock.xlsx', { day })
}
