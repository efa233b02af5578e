import type { Localized } from '@/domain/locale'

const es = {
  title: 'Algo ha fallado',
  text: 'No hemos podido cargar esta página. Vuelve a intentarlo en un momento.',
  retry: 'Reintentar',
  home: 'Volver al inicio',
}

const eu: typeof es = {
  title: 'Zerbaitek huts egin du',
  text: 'Ezin izan dugu orri hau kargatu. Saiatu berriro pixka bat barru.',
  retry: 'Saiatu berriro',
  home: 'Itzuli hasierara',
}

/** Browsers carry these in both languages: they are for when the server has given nothing. */
export const brokenTexts: Localized<typeof es> = { es, eu }
