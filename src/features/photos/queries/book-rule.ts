import { query, sql } from '@/platform/database/query'
import { photoStorage } from '@/platform/storage/photos'
import { sizesIn } from '@/platform/storage/storage'
import { type BookRule, SHOWN } from '@/shop/book-rule'

import { PHOTO_FILES } from './photo-files'

export const photosPresent: BookRule = {
  title: 'Todas las fotos están guardadas',
  async find(req) {
    const files = await query<{ id: number; name: string }>(req, sql.raw(`${PHOTO_FILES} order by id, name`))
    const stored = await sizesIn(photoStorage())
    const missing = files.filter(({ name }) => !stored.has(name))
    const shown = missing
      .slice(0, SHOWN)
      .map(({ id, name }) => `Foto ${String(id)}: falta el archivo ${name}.`)
    return { count: missing.length, shown }
  },
}
