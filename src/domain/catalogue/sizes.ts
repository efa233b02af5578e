import { type Size, SIZES, sizeSlug } from './product'

/** Fits from birth to two years, so it overlaps all the sizes but the last. */
const ANY_AGE = '0-24 meses'

/** The sizes that a child goes through, one after another. */
export type AgeSize = Exclude<Size, typeof ANY_AGE>
export const AGE_SIZES = SIZES.filter((size) => size !== ANY_AGE)

export type Span = readonly [from: number, to: number]

export const CENTIMETRES: Record<Size, Span> = {
  '0-3 meses': [50, 62],
  '3-6 meses': [62, 68],
  '6-9 meses': [68, 74],
  '9-12 meses': [74, 80],
  '12-18 meses': [80, 86],
  '18-24 meses': [86, 92],
  '24-36 meses': [92, 98],
  '0-24 meses': [50, 92],
}

/** `62-68 cm`. */
export function formatCentimetres(size: Size): string {
  return `${CENTIMETRES[size].join('-')} cm`
}

export function monthsOf(size: Size): Span {
  const [from = 0, to = 0] = sizeSlug(size).split('-').map(Number)
  return [from, to]
}

/** The sizes of the garments that suit someone who asks for these. */
export function fitting(sizes: readonly Size[]): Size[] {
  const covered = sizes.some((size) => monthsOf(size)[1] <= monthsOf(ANY_AGE)[1])
  return SIZES.filter((size) => sizes.includes(size) || (covered && size === ANY_AGE))
}

/** One measure finds every size that touches it, and a span only those that it enters: 86 finds two, and 80-86 one. */
export function sizesWithin([from, to]: Span, spanOf: (size: Size) => Span): AgeSize[] {
  return AGE_SIZES.filter((size) => {
    const [low, high] = spanOf(size)
    return from === to ? low <= from && from <= high : low < to && from < high
  })
}
