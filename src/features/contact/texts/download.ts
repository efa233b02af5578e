import type { Localized } from '@/domain/locale'

const es = {
  title: 'Mensajes que nos has escrito',
  date: 'Fecha',
  name: 'Nombre',
  email: 'Email',
  phone: 'Teléfono',
  message: 'Mensaje',
}

const eu: typeof es = {
  title: 'Idatzi dizkiguzun mezuak',
  date: 'Data',
  name: 'Izena',
  email: 'Helbide elektronikoa',
  phone: 'Telefonoa',
  message: 'Mezua',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
