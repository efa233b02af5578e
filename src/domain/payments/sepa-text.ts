/** What Unicode does not take apart into a plain letter and an accent. */
const SPELLINGS: Record<string, string> = {
  ...{ ß: 'ss', æ: 'ae', Æ: 'AE', œ: 'oe', Œ: 'OE', ø: 'o', Ø: 'O', ł: 'l', Ł: 'L', ı: 'i' },
  ...{ đ: 'd', Đ: 'D', ð: 'd', Ð: 'D', þ: 'th', Þ: 'TH', ħ: 'h', Ħ: 'H' },
  ...{ '&': '+', '’': "'", '‘': "'", ʼ: "'", '´': "'", '`': "'", '‐': '-', '–': '-', '—': '-', '·': '.' },
}

function respelled(text: string): string {
  const respell = (part: string): string => part.replace(/[^A-Za-z\d ]/gu, (sign) => SPELLINGS[sign] ?? sign)
  // Before, or «´» would be read as an accent; and after, for a letter such as «ǽ».
  return respell(
    respell(text)
      .normalize('NFKD')
      .replace(/[\p{M}\p{Cf}]/gu, ''),
  )
}

/** Text in the only characters that Spanish banks take. */
export function sepaText(text: string, maxLength: number): string {
  const plain = respelled(text).replace(/[^A-Za-z\d/?:().,'+-]+/g, ' ')
  return plain.trim().slice(0, maxLength).trimEnd()
}

/** A bank compares the name with the account's, so one that would lose letters must be typed again instead. */
export function isBankableName(name: string): boolean {
  const letters = respelled(name).replace(/\P{L}/gu, '')
  return /^[A-Za-z]+$/.test(letters)
}

/** What the family reads on its statement. */
export function transferConcept(reference: string, shopName: string): string {
  return sepaText(`${reference} Ropa vendida a ${shopName}`, 140)
}
