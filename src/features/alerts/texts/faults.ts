import type { Localized } from '@/domain/locale'

const es = {
  no_month: 'Elige el mes de nacimiento',
  far_month: 'Avisamos desde el embarazo hasta los 3 años: elige un mes de la lista',
  no_size: 'Marca al menos una talla',
  unconfirmed: 'Confirma primero el email de tu cuenta',
  broken: 'No se pudo guardar el aviso. Vuelve a intentarlo en un momento',
}

const eu: typeof es = {
  no_month: 'Aukeratu jaiotze-hilabetea',
  far_month: 'Haurdunalditik 3 urtera arte abisatzen dugu: aukeratu zerrendako hilabete bat',
  no_size: 'Markatu neurri bat gutxienez',
  unconfirmed: 'Berretsi lehenik zure kontuko helbide elektronikoa',
  broken: 'Ezin izan da abisua gorde. Saiatu berriro pixka bat barru',
}

export const faults: Localized<typeof es> = { es, eu }
