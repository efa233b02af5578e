import { type ReactNode, useState } from 'react'

import { Button } from '@/ui/admin/button'
import { EitherValue } from '@/ui/admin/either-value'
import { Dialog } from '@/ui/dialog'

import type { Conflict } from './merge-values'
import { shownValue } from './shown-value'

interface Props {
  conflicts: Conflict[]
  /** With the paths at which the other person's value stays. */
  onDecide: (theirs: string[]) => void
  onClose: () => void
}

export function ConflictDialog({ conflicts, onDecide, onClose }: Props): ReactNode {
  const [sides, setSides] = useState<Partial<Record<string, 'mine' | 'theirs'>>>({})

  return (
    <Dialog title="Alguien ha cambiado lo mismo" className="dialog dialog--wide" onClose={onClose}>
      <p>Se guardó otra cosa mientras escribías. Elige qué se queda; tus demás cambios se guardan también.</p>
      {conflicts.map(({ field, mine, theirs }) => (
        <EitherValue
          key={field.path}
          label={field.label}
          options={[
            { side: 'mine', title: 'Lo tuyo', value: shownValue(field, mine, theirs) },
            { side: 'theirs', title: 'Lo guardado', value: shownValue(field, theirs, mine) },
          ]}
          chosen={sides[field.path]}
          onChoose={(side) => {
            setSides({ ...sides, [field.path]: side })
          }}
        />
      ))}
      <div className="button-row">
        <Button onClick={onClose}>Seguir editando</Button>
        <Button
          look="primary"
          // Nothing is chosen for her, so the second tap of a double tap cannot overwrite anything.
          disabled={conflicts.some(({ field }) => !sides[field.path])}
          onClick={() => {
            onDecide(Object.keys(sides).filter((path) => sides[path] === 'theirs'))
          }}
        >
          Guardar lo elegido
        </Button>
      </div>
    </Dialog>
  )
}
