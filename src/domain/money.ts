/** Amounts are integer cents and rates are basis points (10 000 is 100 %), so no float ever decides a cent. */
export const WHOLE_BP = 10_000

/** The one rounding that prices a line: half a cent goes up. */
export function applyRate(cents: number, rateBp: number): number {
  const scaled = BigInt(cents) * BigInt(rateBp)
  return Number((scaled + BigInt(WHOLE_BP / 2)) / BigInt(WHOLE_BP))
}

function scaleDecimal(whole: string, fraction: string, decimals: number): number | null {
  const value = Number(whole + fraction.padEnd(decimals, '0'))
  return Number.isSafeInteger(value) ? value : null
}

const PLAIN_PRICE = /^(\d+)?(?:[.,](\d{1,2}))?$/
const GROUPED_PRICE = /^([1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})$/

/**
 * Reads a typed price: `19,99`, `19.99`, `1.234,56`, with or without a trailing €.
 * `1.234` could be either a thousand or a slip of the finger, so it is refused like `19,999`.
 */
export function parseEuros(typed: string): number | null {
  const text = typed.trim().replace(/€$/, '').trimEnd()
  const match = text === '' ? null : (PLAIN_PRICE.exec(text) ?? GROUPED_PRICE.exec(text))
  return match && scaleDecimal((match[1] ?? '').replaceAll('.', ''), match[2] ?? '', 2)
}

/** Reads a typed fraction such as `0,325` or `0.4` as basis points. */
export function parseFraction(typed: string): number | null {
  const match = /^(\d+)?(?:[.,](\d{1,4}))?$/.exec(typed.trim())
  return match?.[0] ? scaleDecimal(match[1] ?? '', match[2] ?? '', 4) : null
}

/** Reads a typed whole number; `1,5` and `3 bolsas` are not one. */
export function parseWhole(typed: string): number | null {
  const text = typed.trim()
  return /^\d+$/.test(text) ? scaleDecimal(text, '', 0) : null
}

// Spanish leaves four-digit numbers ungrouped unless told otherwise; the shop writes 1.000.
function spanish(minimumFractionDigits: number, maximumFractionDigits: number): Intl.NumberFormat {
  return new Intl.NumberFormat('es-ES', {
    minimumFractionDigits,
    maximumFractionDigits,
    useGrouping: 'always',
  })
}

const twoDecimals = spanish(2, 2)
const percent = spanish(1, 2)
const upToFourDecimals = spanish(0, 4)

/** An amount without its sign, as a price is typed. */
export function formatAmount(cents: number): string {
  return twoDecimals.format(cents / 100)
}

export function formatEuros(cents: number): string {
  return `${formatAmount(cents)}\u00a0€`
}

/** A movement of a balance. */
export function formatSigned(cents: number): string {
  return `${cents < 0 ? '−' : '+'}${formatEuros(Math.abs(cents))}`
}

/** One decimal, or two where the second one changes what is paid. */
export function formatPercent(rateBp: number): string {
  return `${percent.format(rateBp / 100)}\u00a0%`
}

export function formatNumber(value: number): string {
  return upToFourDecimals.format(value)
}

export function formatFraction(rateBp: number): string {
  return formatNumber(rateBp / WHOLE_BP)
}
