import type { SpreadsheetFormat } from '@/platform/spreadsheet/write-spreadsheet'

/** In the order in which a shop moves in: valuations need their clients. */
export const IMPORT_KINDS = ['codes', 'clients', 'valuations'] as const
/** Those that fit in memory. */
export const SHORT_KINDS = [...IMPORT_KINDS, 'products', 'credit'] as const
export const EXPORT_KINDS = [...SHORT_KINDS, 'garments'] as const
export type ImportKind = (typeof IMPORT_KINDS)[number]
export type ShortKind = (typeof SHORT_KINDS)[number]
export type ExportKind = (typeof EXPORT_KINDS)[number]

/** The slug names a kind in addresses and files. */
export const KIND_NAMES: Record<ExportKind, { title: string; slug: string }> = {
  codes: { title: 'Códigos', slug: 'codigos' },
  clients: { title: 'Clientes', slug: 'clientes' },
  valuations: { title: 'Valoraciones', slug: 'valoraciones' },
  products: { title: 'Productos', slug: 'productos' },
  credit: { title: 'Vales', slug: 'vales' },
  garments: { title: 'Prendas', slug: 'prendas' },
}

export function importScreenPath(kind: ImportKind): string {
  return `/admin/ajustes/importar?tipo=${KIND_NAMES[kind].slug}`
}

export function downloadPath(
  kind: ExportKind,
  what: 'export' | 'template',
  format: SpreadsheetFormat,
): string {
  return `/api/spreadsheets/${kind}/${what}?format=${format}`
}
