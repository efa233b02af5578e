import { unflatten } from 'payload/shared'

import { isSameValue, type Outdated, type ValuesByPath } from '@/domain/edits'

import type { FormField } from './form-fields'
import { type Conflict, type Decide, mergeValue } from './merge-values'
import { type Answer, writeDocument } from './write-document'

export type Status = 'draft' | 'published'

export interface Form {
  fields: FormField[]
  /** Under `/api`: `products`, `products/7` or `globals/shop`. */
  path: string
  /** What the form showed before anyone typed in it. */
  seen: ValuesByPath
  typed: ValuesByPath
  /** What it held at each save that got no answer. Any of them may be what is stored. */
  unanswered: ValuesByPath[]
  status?: Status
}

export interface Conflicts {
  kind: 'conflicts'
  conflicts: Conflict[]
  /** Goes on saving, with the other person's value at these paths. */
  resume: (theirs: string[]) => Promise<Outcome>
}

export type Outcome = Exclude<Answer, { kind: 'outdated' | 'exists' }> | Conflicts

interface Edit {
  values: ValuesByPath
  seen?: ValuesByPath
}

function pick(values: ValuesByPath, paths: string[]): ValuesByPath {
  return Object.fromEntries(paths.map((path) => [path, values[path]]))
}

function changedPaths(typed: ValuesByPath, earlier: ValuesByPath[]): string[] {
  return Object.keys(typed).filter((path) =>
    earlier.some((values) => !isSameValue(values[path], typed[path])),
  )
}

/** The edit as it would have been made on what is stored now. */
function rebase(form: Form, edit: Edit, { stored, isDraft }: Outdated, decide: Decide): Edit {
  const values = { ...edit.values }
  for (const field of form.fields.filter(({ path }) => path in stored)) {
    const { path } = field
    const [seen, mine, theirs] = [edit.seen?.[path], values[path], stored[path]]
    if (form.unanswered.some((own) => isSameValue(own[path], theirs))) continue
    // She sends a field that she has not changed in order to publish it, or to take back a save that got no answer.
    const insists = isSameValue(mine, seen) && (isDraft || form.unanswered.length > 0)
    values[path] = insists
      ? decide({ field, mine, theirs })
      : mergeValue(field, { seen, mine, theirs }, decide)
  }
  return { values, seen: { ...edit.seen, ...stored } }
}

async function send(form: Form, edit: Edit): Promise<Outcome> {
  const { path, status } = form
  const answer = await writeDocument(
    path.startsWith('globals/') ? 'POST' : 'PATCH',
    status === 'draft' ? `${path}?draft=true` : path,
    { ...(unflatten(edit.values) as object), _status: status, _seen: edit.seen },
  )
  if (answer.kind === 'exists') throw new Error('Only a create can find that its record exists')
  if (answer.kind !== 'outdated') return answer

  const conflicts: Conflict[] = []
  const merged = rebase(form, edit, answer, (conflict) => {
    conflicts.push(conflict)
    return conflict.mine
  })
  if (conflicts.length === 0) return send(form, merged)
  const resume = (kept: string[]): Promise<Outcome> => {
    const decide: Decide = ({ field, mine, theirs }) => (kept.includes(field.path) ? theirs : mine)
    return send(form, rebase(form, edit, answer, decide))
  }
  return { kind: 'conflicts', conflicts, resume }
}

/** Sends what has changed. Publishing vouches for every field, so that nobody's draft goes out unread. */
export function updateFromForm(form: Form): Promise<Outcome> {
  const { seen, typed, unanswered, status } = form
  const paths = status === 'published' ? Object.keys(typed) : changedPaths(typed, [seen, ...unanswered])
  return send(form, { values: pick(typed, paths), seen: pick(seen, paths) })
}

/** If an earlier try did make the record, that one gets what has been changed since. */
export async function createFromForm(form: Form, uid: string): Promise<Outcome> {
  const { path, typed, unanswered } = form
  const answer = await writeDocument('POST', path, { ...(unflatten(typed) as object), uid })
  if (answer.kind === 'outdated') throw new Error('A create is based on nothing')
  if (answer.kind !== 'exists') return answer
  const existing = { ...form, path: `${path}/${String(answer.existingId)}` }
  return send(existing, { values: pick(typed, changedPaths(typed, unanswered)) })
}
