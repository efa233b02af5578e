import { unflatten } from 'payload/shared'

import { isSameValue } from '@/domain/edits'

import { type FormField, valuesOf, within } from './form-fields'

/** What the form showed, what it holds now, and what someone else has saved meanwhile. */
export interface Versions<Value = unknown> {
  seen: Value
  mine: Value
  theirs: Value
}

export interface Conflict {
  field: FormField
  mine: unknown
  theirs: unknown
}

/** Answers with the value to keep. */
export type Decide = (conflict: Conflict) => unknown

function each<From, To>({ seen, mine, theirs }: Versions<From>, read: (value: From) => To): Versions<To> {
  return { seen: read(seen), mine: read(mine), theirs: read(theirs) }
}

function unlessBothChanged({ seen, mine, theirs }: Versions, settle: () => unknown): unknown {
  if (isSameValue(mine, seen)) return theirs
  return isSameValue(theirs, seen) || isSameValue(mine, theirs) ? mine : settle()
}

/** A photo or a choice is its own id. */
function idOf(item: unknown): unknown {
  return typeof item === 'object' && item !== null && 'id' in item ? item.id : item
}

function mergeRow(row: FormField, versions: Versions, decide: Decide): unknown {
  const { mine, theirs } = versions
  // One changed it and the other removed it.
  if (!mine || !theirs) return decide({ field: row, mine, theirs })
  const values = each(versions, (version) => valuesOf(row.rowFields, version))
  const merged = row.rowFields.map(({ path, ...field }): [string, unknown] => {
    const cell = { ...field, ...within(row, { name: path, label: field.label }) }
    const inCell = each(values, (version) => version[path])
    return [path, mergeValue(cell, inCell, decide)]
  })
  return unflatten({ id: idOf(mine), ...Object.fromEntries(merged) })
}

/** The list of whoever did more than remove items and add others at the end. */
function leadingList(field: FormField, lists: Versions<unknown[]>, decide: Decide): unknown[] {
  const { seen, mine, theirs } = each(lists, (list) => list.map(idOf))
  const among = (ids: unknown[], others: unknown[]): unknown[] => ids.filter((id) => others.includes(id))
  const isReordered = (ids: unknown[]): boolean => among(seen, ids).some((id, index) => id !== ids[index])
  if (!isReordered(mine)) return lists.theirs
  if (!isReordered(theirs) || isSameValue(among(mine, theirs), among(theirs, mine))) return lists.mine
  const order = { ...field, label: `${field.label} › Orden` }
  return decide({ field: order, mine: lists.mine, theirs: lists.theirs }) as unknown[]
}

function mergeList(field: FormField, lists: Versions<unknown[]>, decide: Decide): unknown[] {
  const ids = new Set([...leadingList(field, lists, decide), ...lists.mine, ...lists.theirs].map(idOf))
  return [...ids]
    .map((id, index) => {
      const item = each(lists, (list) => list.find((other) => idOf(other) === id))
      const row = { ...field, ...within(field, { name: String(id), label: `n.º ${String(index + 1)}` }) }
      return unlessBothChanged(item, () => mergeRow(row, item, decide))
    })
    .filter((item) => item !== undefined)
}

/** Keeps both people's changes, in a list item by item, and asks only where they changed the same thing. */
export function mergeValue(field: FormField, versions: Versions, decide: Decide): unknown {
  return unlessBothChanged(versions, () => {
    const { mine, theirs } = versions
    if (!Array.isArray(mine) || !Array.isArray(theirs)) return decide({ field, mine, theirs })
    const lists = each(versions, (list): unknown[] => (Array.isArray(list) ? list : []))
    return mergeList(field, lists, decide)
  })
}
