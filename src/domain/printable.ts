// The font of the shop's PDFs has no Chinese, Indian or emoji characters, and PDFKit sets Arabic and Hebrew backwards.

/** Latin, Greek, Cyrillic, Armenian and Georgian letters, punctuation, and common signs. */
const PRINTABLE = /[\s!-~¡-ˮΆ-ΊΌΎ-ΡΣ-\u0525Ա-Ֆա-ևა-ჼḀ-ỻ‐-‧‰-⁞€№™←-⋿★☆♡♥✓]|[\u0300-\u034f]/u

const canPrint = (character: string): boolean => PRINTABLE.test(character)
const isLetter = (character: string): boolean => /[\p{L}\p{N}]/u.test(character)

/** An emoji is only left out, so it does not count. */
export function isPrintable(text: string): boolean {
  return Array.from(text).filter(isLetter).every(canPrint)
}

/** Without the signs that cannot be printed, and with `[…]` for such words. */
export function printable(text: string): string {
  return Array.from(text, (character) => (canPrint(character) ? character : isLetter(character) ? '\0' : ''))
    .join('')
    .replace(/\0+(?: +\0+)*/g, '[…]')
}

/** What paper calls a client. */
export function printedName({ name, code }: { name: string; code?: string | null }): string {
  return isPrintable(name) ? name : `Cliente ${code ?? ''}`.trim()
}
