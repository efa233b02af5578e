/** `1 prenda`, `12 prendas`. */
export function counted(count: number, one: string, many: string): string {
  return `${String(count)} ${count === 1 ? one : many}`
}

export function garments(count: number): string {
  return counted(count, 'prenda', 'prendas')
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Without what copying brings along unseen, such as the direction marks around a phone from a contact card. */
export function visible(text: string): string {
  return text.replace(/[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu, '')
}

/** Each break or tab, with the spaces around it, becomes one space. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, (gap) => (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(gap) ? ' ' : gap)).trim()
}

/** `ES91 2100 0418 …`, as an IBAN is printed. */
export function inFours(text: string): string {
  return text.replace(/(.{4})(?=.)/g, '$1 ')
}

export function firstName(name: string): string {
  return name.trim().split(/[\s,]+/)[0] ?? ''
}

/** Enough of an IBAN for its owner to know it. */
export function maskIban(iban: string): string {
  return `${iban.slice(0, 2)}•• •••• ${iban.slice(-4)}`
}
