import { valuationPath } from '@/features/valuations/paths'
import { withParams } from '@/ui/search-params'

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
