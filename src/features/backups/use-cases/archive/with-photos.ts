import { Refusal } from '@/domain/refusal'
import { counted } from '@/domain/text'
import { severalAtOnce } from '@/platform/storage/several'

import { checksumOf, type ListedPhoto, photoEntry } from './manifest'
import { type Archive, damaged } from './open-archive'

export type PhotoSource = (name: string) => Promise<Buffer | null>

export const ALLOW_MISSING = 'allow-missing-photos'

async function find(sources: PhotoSource[], { name, sha256 }: ListedPhoto): Promise<Buffer | null> {
  for (const source of sources) {
    const content = await source(name)
    if (content && checksumOf(content).sha256 === sha256) return content
  }
  return null
}

function photosLost(count: number): Refusal {
  const files = counted(count, 'archivo', 'archivos')
  return new Refusal(
    'photos_lost',
    `Esta copia guarda sus fotos aparte, en la carpeta backup-photos, y allí faltan o han cambiado ${files}. Pon esa carpeta junto a la de las copias, o usa los ajustes S3 de la tienda. Si se han perdido, añade --${ALLOW_MISSING} para restaurar todo lo demás.`,
  )
}

/** Makes whole an archive that lacks its photos, with the first source that has each just as the manifest says. */
export async function withPhotos(
  archive: Archive,
  sources: PhotoSource[],
  allowMissing: boolean,
): Promise<Archive> {
  const { manifest } = archive
  const found = new Map<string, ListedPhoto>()
  const lost: string[] = []
  await severalAtOnce(manifest.photos, async (photo) => {
    if (await find(sources, photo)) found.set(photoEntry(photo.name), photo)
    else lost.push(photo.name)
  })
  if (lost.length > 0 && !allowMissing) throw photosLost(lost.length)

  return {
    ...archive,
    lacksPhotos: false,
    manifest: {
      ...manifest,
      photos: [...found.values()],
      missingPhotos: [...manifest.missingPhotos, ...lost],
    },
    async *read(entry) {
      const photo = found.get(entry)
      const content = photo && (await find(sources, photo))
      if (content) yield content
      else if (photo) throw damaged(`falta ${entry}`)
      else yield* archive.read(entry)
    },
  }
}
