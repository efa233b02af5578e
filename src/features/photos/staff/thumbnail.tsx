import { ImageOff } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'

import type { Result } from '@/domain/result'
import type { Photo } from '@/payload-types'

import { thumbnailOf } from '../queries/sources'
import { fetchPhoto } from './photo-api'

export function Thumbnail({ id, name }: { id: number; name: string }): ReactNode {
  const [photo, setPhoto] = useState<Result<Photo> | null>(null)
  useEffect(() => {
    void fetchPhoto(id).then(setPhoto)
  }, [id])

  if (!photo) return null
  return photo.ok ? (
    <img src={thumbnailOf(photo.value)} alt={name} />
  ) : (
    <ImageOff role="img" aria-label={photo.message} />
  )
}
