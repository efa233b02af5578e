import type { Where, WhereField } from 'payload'

import { addDays, isDay, startOf } from '@/domain/days'

import { rewriteConditions } from './list-filters'

/** `25/12/2026` as it is stored, and likewise a part of it, `12/2026` or `5/1`. */
function asStored(typed: unknown): unknown {
  if (Array.isArray(typed)) return typed.map(asStored)
  if (typeof typed !== 'string' || !/^\d{1,2}([/.-]\d{1,2})?([/.-]\d{4})?$/.test(typed.trim())) return typed
  const parts = typed.trim().split(/[/.-]/)
  return parts
    .map((part) => part.padStart(2, '0'))
    .reverse()
    .join('-')
}

/** The filter's calendar means a day by its noon in UTC, and nothing was made at that very instant. */
function wholeDay(field: string, { equals }: WhereField): Where | undefined {
  const day = typeof equals === 'string' ? /^(.{10})T12:00:\d\d\.000Z$/.exec(equals)?.[1] : undefined
  if (!day || !isDay(day)) return undefined
  const [from, to] = [startOf(day), startOf(addDays(day, 1))]
  return { [field]: { greater_than_equal: from.toISOString(), less_than: to.toISOString() } }
}

/** Lets a list be filtered by a day as people write it. */
export const readFilteredDays = rewriteConditions((name, condition, { flattenedFields }) => {
  const field = flattenedFields.find((each) => each.name === name)
  if (field?.type === 'date') return wholeDay(name, condition)
  if (!field?.custom?.isDay) return undefined
  return {
    [name]: Object.fromEntries(Object.entries(condition).map(([how, value]) => [how, asStored(value)])),
  }
})
