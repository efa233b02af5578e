/** The owner's pages in `docs`, by the names of their files. */
export const GUIDE_PAGES = ['guia', 'antes-de-abrir'] as const
export type GuidePage = (typeof GUIDE_PAGES)[number]

export function guidePath(page: GuidePage): string {
  return `/admin/guia?pagina=${page}`
}
