import { Star, X } from 'lucide-react'
import type { ReactNode } from 'react'

import { Thumbnail } from './thumbnail'

interface Props {
  id: number
  position: number
  onRemove: () => void
  onMakeFirst: () => void
}

export function PhotoTile({ id, position, onRemove, onMakeFirst }: Props): ReactNode {
  const name = `foto ${String(position)}`

  return (
    <li className="photo-tile">
      <Thumbnail id={id} name={name} />
      {position > 1 && (
        <button
          type="button"
          title="Usar de portada"
          aria-label={`Usar de portada la ${name}`}
          onClick={onMakeFirst}
        >
          <Star size={18} aria-hidden />
        </button>
      )}
      <button type="button" title="Quitar" aria-label={`Quitar la ${name}`} onClick={onRemove}>
        <X size={18} aria-hidden />
      </button>
    </li>
  )
}
