import { type ReactNode, useState } from 'react'

import type { Sheet } from '@/features/valuations/queries/read-sheet'
import { ConflictNotice } from '@/ui/admin/conflict-notice'

import { amend, discard, newestText, type TextField } from './changes'
import type { Pending } from './use-pending'

const LABELS = { message: 'Mensaje para la familia', notes: 'Notas internas' }

export interface Written {
  text: string
  write: (text: string) => void
  /** Shown under the text when someone else has changed it too. */
  conflict?: ReactNode
}

/** A text of the valuation that is saved as it is typed. */
export function useWritten(kind: TextField, { valuation }: Sheet, { entries, push }: Pending): Written {
  // The server trims a text, which must not take a space from under her fingers.
  const [typed, setTyped] = useState<string | null>(null)
  const saved = valuation[kind] ?? ''
  const waiting = newestText(entries, kind)
  const text = waiting?.change.text ?? (typed?.trim() === saved ? typed : saved)

  return {
    text,
    write: (written) => {
      setTyped(written)
      push({ kind, text: written, seen: text })
    },
    conflict: waiting?.conflict && (
      <ConflictNotice
        label={LABELS[kind]}
        theirs={saved}
        mine={text}
        keepMine={() => {
          amend(waiting.key, { change: { kind, text, seen: saved }, refusal: undefined, conflict: false })
        }}
        keepTheirs={() => {
          discard(waiting.key)
        }}
      />
    ),
  }
}
