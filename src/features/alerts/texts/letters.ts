import { DAYS_TO_CONFIRM } from '@/domain/alerts'
import { sizeSlug } from '@/domain/catalogue/product'
import type { AgeSize } from '@/domain/catalogue/sizes'
import type { Letter } from '@/features/mail/letter'

const AND = new Intl.ListFormat('es')

/** `3-6 y 6-9 meses`. */
function listSizes(sizes: AgeSize[]): string {
  return `${AND.format(sizes.map(sizeSlug))} meses`
}

export function confirmationLetter(shopName: string, url: string): Letter {
  return {
    subject: `Confirma tu aviso de ${shopName}`,
    paragraphs: [
      'Nos has pedido que te avisemos cuando llegue ropa de su talla. Confírmalo y te escribiremos, como mucho, una vez por semana.',
    ],
    button: { label: 'Ir a confirmar', url },
    smallPrint: `Si no lo has pedido tú, no hagas nada: la petición se borra sola en ${String(DAYS_TO_CONFIRM)} días.`,
  }
}

interface Week {
  sizes: AgeSize[]
  /** How many have arrived. `items` may be only the first. */
  count: number
  items: NonNullable<Letter['items']>
  outgrown: AgeSize[]
  urls: Record<'list' | 'sell' | 'alerts', string>
}

export function weeklyLetter({ sizes, count, items, outgrown, urls }: Week): Letter {
  const arrived =
    count === 1
      ? 'Ha llegado una prenda que puede veniros bien. Solo hay una: si te gusta, pregúntanos por ella.'
      : `Han llegado ${String(count)} prendas que pueden veniros bien. Son únicas: si una te gusta, pregúntanos por ella.`
  const sell = `¡Cómo crece! Si la ropa de ${listSizes(outgrown)} se le queda pequeña, te la compramos. Así funciona: ${urls.sell}`
  return {
    subject: `Novedades de ${listSizes(sizes)}`,
    paragraphs: outgrown.length > 0 ? [arrived, sell] : [arrived],
    items,
    button: { label: 'Ver todo lo que hay', url: urls.list },
    smallPrint: 'Recibes este email porque pediste un aviso en nuestra web.',
    unsubscribe: { label: 'Cambiar mis avisos o darme de baja', url: urls.alerts },
  }
}
