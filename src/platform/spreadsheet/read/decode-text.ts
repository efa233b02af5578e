import { isUtf8 } from 'node:buffer'

import iconv from 'iconv-lite'

import { fileRefusal } from './limits'

/** Without a BOM, UTF-16 shows in the zero byte of nearly every Latin letter. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.subarray(0, 200)
  const mostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4
  const bom = bytes.toString('hex', 0, 2)
  if (bom === 'fffe' || mostlyZero(1)) return 'utf-16le'
  return bom === 'feff' || mostlyZero(0) ? 'utf-16be' : undefined
}

/** An accented letter of UTF-8, read as Windows-1252. */
const GARBLED = /Ã[¡©\u00ad³º±¼]/

export function decodeText(bytes: Buffer): string {
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252')
  const text = iconv.decode(bytes, encoding)
  const controls = text.slice(0, 1_000).match(/[^\P{Cc}\s\0]/gu) ?? []
  if (controls.length > 20 || text.startsWith('%PDF')) throw fileRefusal('not_a_sheet')
  if (encoding === 'windows-1252' && (text.startsWith('ï»¿') || GARBLED.test(text)))
    throw fileRefusal('mixed_encodings')
  return text
}
