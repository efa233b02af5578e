import type { Localized } from '@/domain/locale'

const es = {
  title: 'Tus avisos de novedades',
  email: 'Email',
  size: 'Talla',
  birthMonth: 'Mes de nacimiento',
  asked: 'Pedido el',
  confirmed: 'Confirmado el',
  mailed: 'Último email de novedades',
}

const eu: typeof es = {
  title: 'Berritasunen abisuak',
  email: 'Helbide elektronikoa',
  size: 'Neurria',
  birthMonth: 'Jaiotze-hilabetea',
  asked: 'Noiz eskatua',
  confirmed: 'Noiz berretsia',
  mailed: 'Berritasunen azken mezua',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
