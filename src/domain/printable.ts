// The font of the shop's PDFs has no Chinese, Indian or emoji characters, and PDFKit sets Arabic and Hebrew backwards.

/** Latin, Greek, Cyrillic, Armenian and Georgian letters, punctuation, and common signs. */
const PRINTABLE =
  /[\u0300-\u034f\s!-~\u00a1-\u02e9Ά-ΊΌΎ-ΡΣ-\u0525Ա-Ֆա-ևა-ჼ\u1e00-\u1efb\u2010-\u2027\u2030-\u205e€№™←-⋿★☆♡♥✓]/u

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
