import type { Localized } from '@/domain/locale'

const es = {
  title: 'Tus reservas',
  garment: 'Prenda',
  until: 'Hasta',
}

const eu: typeof es = {
  title: 'Zure erreserbak',
  garment: 'Jantzia',
  until: 'Noiz arte',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
