import type { Localized } from '@/domain/locale'

const es = {
  title: 'Tus pagos',
  date: 'Fecha',
  valuation: 'Valoración',
  amount: 'Importe',
  bonus: 'Bonificación',
  method: 'Forma de pago',
  holder: 'Titular',
  voided: 'Anulado el',
  document: 'Documento de compra',
  number: 'Número',
  name: 'Nombre',
  nif: 'NIF',
  address: 'Domicilio',
  garments: 'Prendas',
  total: 'Total',
}

const eu: typeof es = {
  title: 'Zure ordainketak',
  date: 'Data',
  valuation: 'Balorazioa',
  amount: 'Zenbatekoa',
  bonus: 'Hobaria',
  method: 'Ordainketa-modua',
  holder: 'Titularra',
  voided: 'Noiz baliogabetua',
  document: 'Erosketa-agiria',
  number: 'Zenbakia',
  name: 'Izena',
  nif: 'IFZ',
  address: 'Helbidea',
  garments: 'Jantziak',
  total: 'Guztira',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
