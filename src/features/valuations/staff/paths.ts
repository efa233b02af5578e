import { withParams } from '@/ui/search-params'

export const INTAKE_PATH = '/admin/recepcion'
export const PAYMENTS_PATH = '/admin/pagos'
export const VALUATIONS_PATH = '/admin/valoraciones'
export const NEW_VALUATION_PATH = `${VALUATIONS_PATH}/nueva`

export function valuationPath(id: number): string {
  return `${VALUATIONS_PATH}/${String(id)}`
}

export function tagsPath(id: number): string {
  return `${valuationPath(id)}/etiquetas`
}

export function printPath(
  id: number,
  document: 'label' | 'receipt' | 'tags',
  options: Record<string, string | number> = {},
): string {
  return withParams(`/api/valuations/${String(id)}/${document}.pdf`, options)
}

export function clientPath(id: number): string {
  return `/admin/collections/clients/${String(id)}`
}
