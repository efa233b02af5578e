export const MAX_PHOTO_BYTES = 20 * 1024 * 1024
const MAX_PIXELS = 110_000_000
/** Above any phone's panorama. A decoder keeps hundreds of whole rows. */
const MAX_SIDE = 32_000
const MAX_DECODED_BYTES = 200_000_000
/** Of the copy that the shop keeps, in pixels. */
export const LONGEST_SIDE = 1600
export const PHOTO_TYPES = ['image/jpeg', 'image/png', 'image/webp']

export const PHOTO_FAULTS = {
  tooLarge: 'La foto pesa más de 20 MB: redúcela o hazla con menos resolución',
  tooManyPixels: 'La foto tiene más de 110 megapíxeles: hazla con menos resolución',
  tooLong: 'La foto mide más de 32.000 píxeles de lado: recórtala o redúcela',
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

/** What a photo's header says. */
interface Header {
  format: string
  width: number
  height: number
  channels: number
  depth: string
  isProgressive: boolean
  chromaSubsampling?: string
}

/** The kinds that cannot be reduced as they are read, and the bytes that each of their pixels then takes. */
function decodedWhole(header: Header): [kind: string, bytes: number] | undefined {
  const { format, channels, depth, isProgressive, chromaSubsampling } = header
  if (format === 'webp') return ['WebP', 4]
  if (!isProgressive) return undefined
  if (format === 'png') return ['PNG entrelazado', channels * (depth === 'ushort' ? 2 : 1)]
  return ['JPEG progresivo', channels === 3 && chromaSubsampling === '4:2:0' ? 3 : channels * 2]
}

/** Why a photo is too large to decode, if it is. */
export function sizeFault(header: Header): string | undefined {
  const { width, height } = header
  if (width * height > MAX_PIXELS) return PHOTO_FAULTS.tooManyPixels
  if (Math.max(width, height) > MAX_SIDE) return PHOTO_FAULTS.tooLong
  const [kind, bytes = 0] = decodedWhole(header) ?? []
  if (!kind || width * height * bytes <= MAX_DECODED_BYTES) return undefined
  const megapixels = String(Math.floor(MAX_DECODED_BYTES / bytes / 1e6))
  return `La foto es un ${kind} de más de ${megapixels} megapíxeles: redúcela o guárdala como JPEG normal`
}

export function photoPath(filename: string): string {
  return `/fotos/${filename}`
}
