'use client'

import { type ReactNode, useState } from 'react'

import type { TypedLine } from '@/domain/valuation/inputs'
import { Button } from '@/ui/admin/button'

import { inWords, type ShownLine, typedLine } from './shown-line'

interface Props {
  lines: ShownLine[]
  /** Says whether the line was taken. */
  onAdd: (line: TypedLine) => boolean
  onRemove: (line: ShownLine) => void
}

export function LastLine({ lines, onAdd, onRemove }: Props): ReactNode {
  const last = lines.at(-1)
  // By its place in the bag, so that a line is on offer only until another takes that place.
  const [undone, setUndone] = useState<Partial<Record<number, ShownLine>>>({})
  const redo = undone[lines.length]

  return (
    <div className="spread">
      <p role="status">{last ? `Última: ${inWords(last)}` : 'Aún no hay líneas'}</p>
      <div className="button-row">
        {redo && (
          <Button
            onClick={() => {
              if (onAdd(typedLine(redo))) setUndone({ ...undone, [lines.length]: undefined })
            }}
          >
            Recuperar {inWords(redo)}
          </Button>
        )}
        <span data-quick-taps>
          <Button disabled={!last} onClick={() => last && onAdd(typedLine(last))}>
            Repetir
          </Button>
        </span>
        <Button
          disabled={!last}
          onClick={() => {
            if (!last) return
            onRemove(last)
            setUndone({ ...undone, [lines.length - 1]: last })
          }}
        >
          Deshacer
        </Button>
      </div>
    </div>
  )
}
