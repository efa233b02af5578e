// What an accented letter becomes when its file is opened in the wrong encoding, here or by an earlier program.

/** A letter that was lost, or UTF-8 taken for Windows-1252: «MuÃ±oz». */
const IN_ANY_TEXT = /\ufffd|Ã[¡-¿‘“š‰‡œ]|Â[ªº·]|â€|â‚¬/u

/** A Mac's or MS-DOS's letters: «Mu–oz», «Mu¤oz», «JosŽ», «Garc’a». Notes may have such punctuation. */
const IN_A_NAME =
  /\p{L}(?:[‡‚ƒ¤¢¦]|[„¡£¥]\p{L}|[–—]\p{Ll}|œ[lsnr])|\p{Ll}[ŽŸ]|\p{Ll}{2}’(?:[ao]s?|n|\p{Ll}{1,2}ez)(?![\p{L}’])/u

export function isGarbled(text: string, isNote = false): boolean {
  return IN_ANY_TEXT.test(text) || (!isNote && IN_A_NAME.test(text))
}
