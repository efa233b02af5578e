import { formatEuros } from '@/domain/money'

export const texts = {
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
  withBonus: (cents: number) => `Incluye ${formatEuros(cents)} de bonificación`,
  erasureWait: (cents: number) =>
    `te quedan ${formatEuros(cents)}. Gástalos, o dinos en la tienda que renuncias a ellos.`,
}
