import type { PayloadRequest } from 'payload'

import { addDays, type Day, daysBetween } from '@/domain/days'
import { judge, PACE_DAYS, type Supply, type Verdicts } from '@/domain/reports/advice'
import { countWaiting } from '@/features/alerts/queries/count-waiting'

import { byName, countLeft, countSold, type Group } from './count-groups'
import { scanningSince } from './scanning-since'

export interface Advice {
  /** How many days of sales it goes by. */
  days: number
  sizes: Verdicts
  kinds: Verdicts
}

/** How many families wait for each size. */
export type Waiting = Map<string, number>

export async function readWaiting(req: PayloadRequest, today: Day): Promise<Waiting> {
  return new Map((await countWaiting(req, today)).map(({ size, count }) => [size, count]))
}

function supplies(groups: Group[], by: 'size' | 'kind', waiting: Waiting = new Map()): Supply[] {
  const named = byName(groups, by)
  return [...new Set([...named.keys(), ...waiting.keys()])].flatMap((name) => {
    const { sold = 0, left = 0 } = named.get(name) ?? {}
    return name === null ? [] : { name, sold, left, waiting: waiting.get(name) ?? 0 }
  })
}

/** It is always about today, whatever period is on screen. Null while there is too little to go by. */
export async function readAdvice(req: PayloadRequest, today: Day, waiting: Waiting): Promise<Advice | null> {
  const earliest = addDays(today, 1 - PACE_DAYS.most)
  const since = await scanningSince(req, earliest)
  if (!since || daysBetween(since, today) < PACE_DAYS.least) return null

  // One that has only just begun is measured from then on.
  const hasLongBegun = ((await scanningSince(req, addDays(earliest, -PACE_DAYS.most))) ?? since) < earliest
  const from = hasLongBegun ? earliest : since
  const days = daysBetween(from, today) + 1
  const groups = (await Promise.all([countSold(req, { from, to: today }), countLeft(req, today)])).flat()
  return {
    days,
    sizes: judge(supplies(groups, 'size', waiting), days),
    kinds: judge(supplies(groups, 'kind'), days),
  }
}
