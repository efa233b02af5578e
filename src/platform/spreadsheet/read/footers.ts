import { fold } from '@/domain/search'

import type { GridRow } from './grid'

const COUNTED = 'general|clientes|familias|valoraciones|codigos|registros|filas|prendas|pagado'
const TOTAL = new RegExp(
  `^(?:(?:sub)?total(?:es)?|suma(?: total)?)(?: (?:de )?(?:${COUNTED}))?(?: [\\d .]+)?$`,
)
const LABELLED_TOTAL = /^\s*(?:total(?:es)?|suma)\s.*:/i
const STAMP = /^(?:(?:actualizad|impres|generad|exportad)[oa]|ultima actualizacion|pagina \d+)\b/
const MAX_REMARKS = 3
const MAX_LENGTH = 80

function textsOf({ cells }: GridRow): string[] {
  return cells.filter((cell) => cell !== '').map((cell) => String(cell).slice(0, MAX_LENGTH))
}

function isTotal([first = '']: string[]): boolean {
  return TOTAL.test(fold(first).replace(/[\s.-]+$/, '')) || LABELLED_TOTAL.test(first)
}

/** Wherever it stands: a total with only figures beside it, or a line such as «Actualizado en enero». */
function isSummary(texts: string[]): boolean {
  const [first = '', ...others] = texts
  return !others.some((text) => /\p{L}/u.test(text)) && (isTotal(texts) || STAMP.test(fold(first)))
}

/** The rows that speak of the table, and are not records. A last total takes the few lone remarks under it along. */
export function footersOf(rows: GridRow[]): Set<GridRow> {
  const tail = rows.slice(-1 - MAX_REMARKS)
  const total = tail.findIndex(
    (row, at) => isTotal(textsOf(row)) && tail.slice(at + 1).every((under) => textsOf(under).length === 1),
  )
  return new Set([...rows.filter((row) => isSummary(textsOf(row))), ...(total < 0 ? [] : tail.slice(total))])
}
