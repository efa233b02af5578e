/** How far back the shop's pace is measured. */
export const PACE_DAYS = 28

const SHORTEST_DAYS = 7
const LONGEST_DAYS = 60
/** Fewer finished bags than this say nothing about the pace, so a usual week stands in. */
const ENOUGH_BAGS = 5
const USUAL_PACE = { bags: 25, days: 7 }

export interface Pace {
  bags: number
  days: number
}

/**
 * Days until a bag is valued, with `ahead` bags before it: 19 ahead at 40 bags in 28 days is 14.
 * It never promises less than a week.
 */
export function waitDays(ahead: number, recent: Pace): number {
  const { bags, days } = recent.bags >= ENOUGH_BAGS ? recent : USUAL_PACE
  const wait = Math.ceil(((ahead + 1) * Math.max(days, USUAL_PACE.days)) / bags)
  return Math.min(Math.max(wait, SHORTEST_DAYS), LONGEST_DAYS)
}
