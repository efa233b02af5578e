// Every fixed text in both languages, for a speaker to correct.
import type { PayloadRequest } from 'payload'

import type { Locale, Localized } from '@/domain/locale'
import { cell, type Spreadsheet } from '@/platform/spreadsheet/cells'
import { declared } from '@/shop/feature'

/** A sentence is shown for one and for several. */
const COUNTS = [1, 3]

/** A sentence's values go by their names. One that is ready-made text stands as `{its name}`. */
function sampleValue(name: string, count: number): unknown {
  if (/(count|days|years|hours|minutes)$/i.test(name)) return count
  if (/cents$/i.test(name)) return count * 425
  if (/^day$|Day$/.test(name)) return `2027-03-0${String(count)}`
  if (name === 'month') return '2027-03'
  if (name === 'sizes') return ['0-3', '3-6', '6-9'].slice(0, count)
  return `{${name}}`
}

type Text = [key: string, words: string]

function textsOf(entry: unknown, key: string, count: number): Text[] {
  if (typeof entry === 'function') {
    const values = new Proxy({}, { get: (_, name) => sampleValue(String(name), count) })
    return textsOf((entry as (values: object) => unknown)(values), key, count)
  }
  if (typeof entry !== 'object' || entry === null) return typeof entry === 'string' ? [[key, entry]] : []
  return Object.entries(entry).flatMap(([name, inner]) =>
    textsOf(inner, key ? `${key}.${name}` : name, count),
  )
}

type Row = [key: string, spanish: string, basque: string]

function rowsOf(dictionary: Localized<object>): Row[] {
  const read = (locale: Locale): Map<string, string>[] =>
    COUNTS.map((count) => new Map(textsOf(dictionary[locale], '', count)))
  const [spanish, basque] = [read('es'), read('eu')]
  const keys = new Set(basque.flatMap((texts) => [...texts.keys()]))
  return [...keys].flatMap((key) =>
    COUNTS.map((_, index): Row => [key, spanish[index]?.get(key) ?? '', basque[index]?.get(key) ?? '']),
  )
}

export function declaredDictionaries(req: Pick<PayloadRequest, 'payload'>): Localized<object>[] {
  const ofDownloads = declared(req, 'download').flatMap((sections) => sections.map(({ texts }) => texts))
  return [...declared(req, 'texts').flat(), ...ofDownloads]
}

/** A pair that several screens use is listed once. */
export function reviewSheet(req: PayloadRequest): Spreadsheet {
  const rows = declaredDictionaries(req).flatMap(rowsOf)
  const distinct = new Map(rows.map((row) => [JSON.stringify(row.slice(1)), row]))
  return {
    name: 'Textos',
    rows: [
      ['Clave', 'Castellano', 'Euskera', 'Corrección'].map(cell.heading),
      ...[...distinct.values()].map((row) => row.map(cell.text)),
    ],
  }
}
