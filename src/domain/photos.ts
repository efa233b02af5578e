export const MAX_PHOTO_BYTES = 20 * 1024 * 1024
export const MAX_PHOTO_PIXELS = 110_000_000
/** Of the copy that the shop keeps, in pixels. */
export const LONGEST_SIDE = 1600
export const PHOTO_TYPES = ['image/jpeg', 'image/png', 'image/webp']

export const PHOTO_FAULTS = {
  tooLarge: 'La foto pesa más de 20 MB: redúcela o hazla con menos resolución',
  tooManyPixels: 'La foto tiene más de 110 megapíxeles: hazla con menos resolución',
  heic: 'La foto está en formato HEIC. Guárdala como JPEG o, en el iPhone o el iPad, elige Ajustes > Cámara > Formatos > Más compatible',
  otherFormat: 'Ese archivo no es una foto JPEG, PNG o WebP',
  damaged: 'La foto está dañada o incompleta: vuelve a hacerla o elige otra',
}

/** What a file is by its first bytes. Its name and declared type can say anything. */
export function sniffPhoto(bytes: Uint8Array): 'accepted' | 'heic' | 'otherFormat' {
  const head = String.fromCharCode(...bytes.subarray(0, 12))
  if (/^(\xff\xd8\xff|\x89PNG\r\n|RIFF.{4}WEBP)/s.test(head)) return 'accepted'
  return /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s.test(head) ? 'heic' : 'otherFormat'
}

export function photoPath(filename: string): string {
  return `/fotos/${filename}`
}
