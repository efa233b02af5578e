import { basqueDay } from '@/domain/basque'
import { type Day, formatLongDay } from '@/domain/days'
import type { Localized } from '@/domain/locale'
import { formatEuros } from '@/domain/money'

const es = {
  name: 'Vale de la tienda',
  balance: 'Tu saldo',
  howToSpend: 'Para gastarlo, dinos tu nombre o tu teléfono al pagar en la tienda. No caduca.',
  allSpent: 'Ya no te queda saldo. Con tu próxima bolsa puedes volver a llenarlo.',
  history: 'Movimientos',
  movements: {
    emitido: 'Por tu ropa',
    gastado: 'Compra en la tienda',
    ajuste: 'Ajuste de la tienda',
    emitido_anulado: 'Vale anulado',
    gastado_anulado: 'Compra anulada',
  },
  longDay: ({ day }: { day: Day }) => formatLongDay(day),
  withBonus: ({ cents }: { cents: number }) => `Incluye ${formatEuros(cents)} de bonificación`,
  erasureWait: ({ cents }: { cents: number }) =>
    `te quedan ${formatEuros(cents)}. Gástalos, o dinos en la tienda que renuncias a ellos.`,
}

const eu: typeof es = {
  name: 'Dendako balea',
  balance: 'Zure saldoa',
  howToSpend: 'Gastatzeko, esan zure izena edo telefonoa dendan ordaintzean. Ez da iraungitzen.',
  allSpent: 'Ez zaizu saldorik geratzen. Hurrengo poltsarekin berriro bete dezakezu.',
  history: 'Mugimenduak',
  movements: {
    emitido: 'Zure arroparengatik',
    gastado: 'Erosketa dendan',
    ajuste: 'Dendaren doikuntza',
    emitido_anulado: 'Balea baliogabetuta',
    gastado_anulado: 'Erosketa baliogabetuta',
  },
  longDay: ({ day }) => basqueDay(day),
  withBonus: ({ cents }) => `Hobaria barne: ${formatEuros(cents)}`,
  erasureWait: ({ cents }) =>
    `${formatEuros(cents)} geratzen zaizkizu. Gastatu, edo esaguzu dendan uko egiten diezula.`,
}

export const creditTexts: Localized<typeof es> = { es, eu }
