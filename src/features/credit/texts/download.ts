import type { Localized } from '@/domain/locale'

const es = {
  title: 'Tu vale',
  date: 'Fecha',
  movement: 'Movimiento',
  valuation: 'Valoración',
  reason: 'Motivo',
  amount: 'Importe',
  balance: 'Saldo',
}

const eu: typeof es = {
  title: 'Zure balea',
  date: 'Data',
  movement: 'Mugimendua',
  valuation: 'Balorazioa',
  reason: 'Arrazoia',
  amount: 'Zenbatekoa',
  balance: 'Saldoa',
}

export const downloadTexts: Localized<typeof es> = { es, eu }
