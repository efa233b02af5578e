import type { Whose } from './queries/subject'

export const DOWNLOAD_FORMATS = ['pdf', 'json'] as const
export type DownloadFormat = (typeof DOWNLOAD_FORMATS)[number]

export const PRIVACY_SECTION_PATH = '/cuenta?section=privacidad'

export function ownDataPath(format: DownloadFormat): string {
  return `/cuenta/datos/mis-datos.${format}`
}

export function staffDataPath(whose: Whose, format: DownloadFormat): string {
  const record = 'client' in whose ? `clients/${String(whose.client)}` : `users/${String(whose.account)}`
  return `/api/${record}/datos.${format}`
}
