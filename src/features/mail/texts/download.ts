import type { Localized } from '@/domain/locale'

const es = {
  title: 'Emails que te hemos escrito',
  date: 'Fecha',
  to: 'Para',
  subject: 'Asunto',
  status: 'Estado',
  sent: 'Enviado',
  unsent: 'Sin enviar',
}

const eu: typeof es = {
  title: 'Idatzi dizkizugun mezuak',
  date: 'Data',
  to: 'Nori',
  subject: 'Gaia',
  status: 'Egoera',
  sent: 'Bidalita',
  unsent: 'Bidali gabe',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
