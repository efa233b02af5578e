import { type RefObject, useEffect, useRef, useState } from 'react'

import { changesFrom, CONFLICT } from '@/domain/edits'
import type { Result } from '@/domain/result'

type Texts = Record<string, string>

/** Stores `changes`, which were typed over `seen`, and draws the page again after a success or a conflict. */
export type SaveEdits<Value> = (changes: Partial<Texts>, seen: Texts) => Promise<Result<Value>>

/**
 * For the boxes inside `boxes`, named as in `stored`. One that nobody has typed in follows what is stored, and is
 * never sent. One that has been typed in keeps its text, and remembers what it was typed over.
 */
export function useEdits<Value>(
  stored: Texts,
  save: SaveEdits<Value>,
): { boxes: RefObject<HTMLDivElement | null>; send: (typed: Texts) => Promise<Result<Value>> } {
  const boxes = useRef<HTMLDivElement>(null)
  const seen = useRef({ ...stored })
  /** What was sent and got no answer, so may be what is stored. */
  const unanswered = useRef<Partial<Texts>>({})
  const [disputed, setDisputed] = useState<string[]>([])

  useEffect(() => {
    for (const box of boxes.current?.querySelectorAll('input') ?? []) {
      const current = stored[box.name]
      if (current === undefined || ![seen.current[box.name], current].includes(box.value)) continue
      box.value = current
      seen.current[box.name] = current
    }
  }, [stored])

  async function send(typed: Texts): Promise<Result<Value>> {
    // Whoever saves again has read the other value.
    for (const name of disputed) seen.current[name] = stored[name] ?? ''
    const earlier = unanswered.current
    const basis = { ...seen.current }
    // A box that is back as it was is a change too: it takes back the save that got no answer.
    for (const [name, sent = ''] of Object.entries(earlier))
      if (typed[name] === basis[name]) basis[name] = sent
    const changes = changesFrom(basis, typed)
    unanswered.current = { ...earlier, ...changesFrom(seen.current, typed) }
    const result = await save(changes, basis)
    unanswered.current = result.ok || result.code === CONFLICT ? {} : earlier
    if (result.ok) Object.assign(seen.current, changes)
    setDisputed(!result.ok && result.code === CONFLICT ? Object.keys(result.fields) : [])
    return result
  }

  return { boxes, send }
}
