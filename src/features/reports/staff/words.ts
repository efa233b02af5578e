import { formatEuros, formatNumber } from '@/domain/money'

export const UNKNOWN = '—'

export function euros(cents: number | null): string {
  return cents === null ? UNKNOWN : formatEuros(cents)
}

export function wholeEuros(cents: number): string {
  return `${formatNumber(Math.round(cents / 100))}\u00a0€`
}

export function percent(basisPoints: number): string {
  return `${String(Math.round(basisPoints / 100))}\u00a0%`
}

/** `1.200 prendas`. */
export function many(count: number, one: string, several: string): string {
  return `${formatNumber(count)} ${Math.abs(count) === 1 ? one : several}`
}

export function lasting(days: number): string {
  if (days < 60) return many(days, 'día', 'días')
  return days < 730 ? `${String(Math.round(days / 30))} meses` : 'más de dos años'
}

export function monthName(month: string, style: 'short' | 'long'): string {
  const parts = style === 'long' ? ({ month: 'long', year: 'numeric' } as const) : { month: style }
  return new Date(`${month}-01`).toLocaleDateString('es-ES', { ...parts, timeZone: 'UTC' })
}

export function listed(names: string[]): string {
  return new Intl.ListFormat('es').format(names)
}
