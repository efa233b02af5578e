import { withParams } from '@/ui/search-params'

export const GARMENTS_PATH = '/admin/prendas'
export const LOOSE_GARMENTS_PATH = `${GARMENTS_PATH}/sin-bolsa`

export const TABS = ['venta', 'reservadas', 'rebajar', 'etiquetas', 'vendidas', 'retiradas'] as const
export type Tab = (typeof TABS)[number]

export function garmentsPath(list: {
  tab?: Tab
  search?: string
  valuationId?: number | null
  page?: number
}): string {
  const { tab, search, valuationId, page } = list
  return withParams(GARMENTS_PATH, {
    ver: tab,
    q: search,
    bolsa: valuationId,
    pagina: page === 1 ? null : page,
  })
}

export function garmentPath(id: number): string {
  return `${GARMENTS_PATH}/${String(id)}`
}

/** Ids as ranges, `4-7.12`, so that the address of a thousand tags stays short. */
function ranges(ids: number[]): string {
  const wanted = new Set(ids)
  const starts = [...wanted].filter((id) => !wanted.has(id - 1)).sort((one, other) => one - other)
  return starts
    .map((start) => {
      let end = start
      while (wanted.has(end + 1)) end += 1
      return end === start ? String(start) : `${String(start)}-${String(end)}`
    })
    .join('.')
}

/** The PDF with the tags of these garments, or of all whose tag is due. */
export function garmentTagsPath(
  ids: number[] | 'due',
  paper: { stock?: string; start?: number } = {},
): string {
  return withParams('/api/garments/tags.pdf', { ids: ids === 'due' ? ids : ranges(ids), ...paper })
}
