import { ImageOff, Star, X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'

import type { Result } from '@/domain/result'
import type { Photo } from '@/payload-types'

import { thumbnailOf } from '../sources'
import { fetchPhoto } from './photo-api'

interface Props {
  id: number
  position: number
  onRemove: () => void
  onMakeFirst: () => void
}

export function PhotoTile({ id, position, onRemove, onMakeFirst }: Props): ReactNode {
  const [photo, setPhoto] = useState<Result<Photo> | null>(null)
  useEffect(() => {
    void fetchPhoto(id).then(setPhoto)
  }, [id])
  const name = `foto ${String(position)}`

  return (
    <li className="photo-tile">
      {photo?.ok && <img src={thumbnailOf(photo.value)} alt={name} />}
      {photo?.ok === false && <ImageOff role="img" aria-label={photo.message} />}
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
