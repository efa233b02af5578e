import type { Localized } from '@/domain/locale'

const es = {
  title: 'Tu cuenta en la web',
  firstName: 'Nombre',
  lastName: 'Apellidos',
  email: 'Email',
  pendingEmail: 'Email por confirmar',
  phone: 'Teléfono',
  birthDate: 'Fecha de nacimiento',
  created: 'Creada el',
  confirmed: 'Confirmada el',
  sessions: 'Sesiones, con su inicio y su caducidad',
  opened: 'Abierta el',
  expires: 'Caduca el',
}

const eu: typeof es = {
  title: 'Webguneko zure kontua',
  firstName: 'Izena',
  lastName: 'Abizenak',
  email: 'Helbide elektronikoa',
  pendingEmail: 'Berresteke dagoen helbidea',
  phone: 'Telefonoa',
  birthDate: 'Jaiotze-data',
  created: 'Noiz sortua',
  confirmed: 'Noiz berretsia',
  sessions: 'Saioak, noiz hasi eta noiz iraungitzen diren',
  opened: 'Hasiera',
  expires: 'Amaiera',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
