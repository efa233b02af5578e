import type { Locale } from '@/domain/locale'
import { printable } from '@/domain/printable'
import { say } from '@/domain/wording'
import { makePdf, mm, type Pdf } from '@/platform/pdf/document'
import { type Entries, isFormatted, type Value } from '@/shop/entries'

import { downloadTexts } from '../texts/download'

const MARGIN = mm(20)
const INDENT = mm(5)
const NAME_WIDTH = mm(52)
const TEXT_SIZE = 9.5
const [INK, SOFT, ACCENT] = ['#27362f', '#55635b', '#3f6149']

/** A list of records with no more than this many values each is set one record to a line. */
const ONE_LINE = 4

type Entry = Entries[string]

function isValue(entry: Entry): entry is Value {
  return typeof entry !== 'object' || entry === null || isFormatted(entry)
}

function readable(value: Value, locale: Locale): string {
  if (typeof value === 'boolean') return downloadTexts[locale][value ? 'yes' : 'no']
  return printable(isFormatted(value) ? say(value.readable, locale) : String(value ?? ''))
}

function keepRoom(pdf: Pdf, height: number): void {
  if (pdf.y + height > pdf.page.height - MARGIN) pdf.addPage()
}

function writeHeading(pdf: Pdf, text: string, x: number, size: number): void {
  pdf.y += size * 0.8
  keepRoom(pdf, size * 5)
  pdf.font('bold').fontSize(size).fillColor(ACCENT).text(text, x, pdf.y)
  pdf.y += size * 0.3
}

function writeRow(pdf: Pdf, name: string, value: string, x: number): void {
  keepRoom(pdf, TEXT_SIZE * 3)
  const { y: top, page } = pdf
  const valueX = MARGIN + NAME_WIDTH + INDENT
  pdf
    .font('regular')
    .fontSize(TEXT_SIZE)
    .fillColor(SOFT)
    .text(name, x, top, { width: valueX - x - mm(3) })
  const nameEnd = pdf.y
  pdf.fillColor(INK).text(value, valueX, top, { width: page.width - MARGIN - valueX })
  pdf.y = (pdf.page === page ? Math.max(pdf.y, nameEnd) : pdf.y) + 2
}

function writeList(pdf: Pdf, records: Entries[], x: number, locale: Locale): void {
  for (const record of records) {
    const entries = Object.values(record)
    const [first = '', ...rest] = entries
      .filter(isValue)
      .map((value) => readable(value, locale))
      .filter(Boolean)
    if (entries.length <= ONE_LINE && entries.every(isValue)) {
      writeRow(pdf, first, rest.join(' · '), x)
    } else {
      writeHeading(pdf, first, x, x === MARGIN ? 11.5 : TEXT_SIZE)
      writeEntries(pdf, Object.fromEntries(Object.entries(record).slice(1)), x, locale)
    }
  }
}

function writeGroup(pdf: Pdf, group: Entries | Entries[], x: number, locale: Locale): void {
  if (Array.isArray(group)) writeList(pdf, group, x, locale)
  else writeEntries(pdf, group, x, locale)
}

function writeEntries(pdf: Pdf, entries: Entries, x: number, locale: Locale): void {
  for (const [name, entry] of Object.entries(entries)) {
    if (isValue(entry)) {
      const value = readable(entry, locale)
      if (value) writeRow(pdf, name, value, x)
    } else if (Object.keys(entry).length > 0) {
      writeHeading(pdf, name, x, TEXT_SIZE)
      writeGroup(pdf, entry, x + INDENT, locale)
    }
  }
}

export function dataPdf(sections: Entries, locale: Locale): Promise<Buffer> {
  const says = downloadTexts[locale]
  return makePdf(says.title, (pdf) => {
    // Text that runs over the end of a page adds the next one with the document's own options.
    Object.assign(pdf.options, { size: 'A4', margin: MARGIN })
    pdf.addPage().font('bold').fontSize(22).fillColor(INK).text(says.title)
    for (const [title, section] of Object.entries(sections)) {
      writeHeading(pdf, title, MARGIN, 15)
      if (isValue(section) || Object.keys(section).length === 0) writeRow(pdf, says.nothing, '', MARGIN)
      else writeGroup(pdf, section, MARGIN, locale)
    }
  })
}
