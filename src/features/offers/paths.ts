import { withParams } from '@/ui/search-params'

export function familyValuationPath(id: number): string {
  return `/cuenta/valoracion/${String(id)}`
}

export function familyListPath(
  params: { estado?: string | null; aviso?: 'no-encontrada' | 'error' } = {},
): string {
  return withParams('/cuenta', { section: 'valoraciones', ...params })
}
