import { MAX_PHOTO_BYTES, PHOTO_FAULTS } from '@/domain/photos'
import { failure, type Result } from '@/domain/result'
import type { Photo } from '@/payload-types'
import { callServer } from '@/ui/call-server'

export function uploadPhoto(file: File): Promise<Result<Photo>> {
  return callServer(async () => {
    if (file.size > MAX_PHOTO_BYTES) return failure('too_large', PHOTO_FAULTS.tooLarge)
    const body = new FormData()
    body.set('file', file)
    const response = await fetch('/api/photos', { method: 'POST', body })
    const { doc, errors } = (await response.json()) as { doc?: Photo; errors?: { message: string }[] }
    if (doc) return { ok: true, value: doc }
    const explained = response.status < 500 || response.status === 503
    return failure('refused', (explained && errors?.[0]?.message) || 'No se pudo subir la foto')
  })
}

export function fetchPhoto(id: number): Promise<Result<Photo>> {
  return callServer(async () => {
    const response = await fetch(`/api/photos/${String(id)}`)
    if (!response.ok) return failure('not_found', 'No se pudo cargar la foto')
    return { ok: true, value: (await response.json()) as Photo }
  })
}
