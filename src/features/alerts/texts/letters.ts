import { DAYS_TO_CONFIRM } from '@/domain/alerts'
import { basqueList } from '@/domain/basque'
import type { Localized } from '@/domain/locale'
import { formatEuros } from '@/domain/money'

/** In months, such as `3-6`. */
type Sizes = Record<'sizes', string[]>

const AND = new Intl.ListFormat('es')

const es = {
  confirm: {
    subject: ({ shop }: { shop: string }) => `Confirma tu aviso de ${shop}`,
    body: 'Nos has pedido que te avisemos cuando llegue ropa de su talla. Confírmalo y te escribiremos, como mucho, una vez por semana.',
    button: 'Ir a confirmar',
    smallPrint: `Si no lo has pedido tú, no hagas nada: la petición se borra sola en ${String(DAYS_TO_CONFIRM)} días.`,
  },
  weekly: {
    subject: ({ sizes }: Sizes) => `Novedades de ${AND.format(sizes)} meses`,
    arrived: ({ count }: { count: number }) =>
      count === 1
        ? 'Ha llegado una prenda que puede veniros bien. Solo hay una: si te gusta, pregúntanos por ella.'
        : `Han llegado ${String(count)} prendas que pueden veniros bien. Son únicas: si una te gusta, pregúntanos por ella.`,
    outgrown: ({ sizes, url }: Sizes & { url: string }) =>
      `¡Cómo crece! Si la ropa de ${AND.format(sizes)} meses se le queda pequeña, te la compramos. Así funciona: ${url}`,
    item: ({ size, priceCents }: { size: string; priceCents: number }) =>
      `${size} meses · ${formatEuros(priceCents)}`,
    button: 'Ver todo lo que hay',
    smallPrint: 'Recibes este email porque pediste un aviso en nuestra web.',
    unsubscribe: 'Cambiar mis avisos o darme de baja',
  },
}

const eu: typeof es = {
  confirm: {
    subject: ({ shop }) => `Berretsi ${shop} dendako zure abisua`,
    body: 'Haurraren neurriko arropa iristen denean abisatzeko eskatu diguzu. Berretsi, eta astean behin idatziko dizugu gehienez.',
    button: 'Joan berrestera',
    smallPrint: `Zuk eskatu ez baduzu, ez egin ezer: eskaera berez ezabatuko da ${String(DAYS_TO_CONFIRM)} egun barru.`,
  },
  weekly: {
    subject: ({ sizes }) => `Berritasunak: ${basqueList(sizes)} hilabete`,
    arrived: ({ count }) =>
      count === 1
        ? 'Ondo etor dakizuekeen jantzi bat iritsi da. Bakarra dago: gustuko baduzu, galdetu.'
        : `Ondo etor dakizkizuekeen ${String(count)} jantzi iritsi dira. Ale bakarrak dira: baten bat gustuko baduzu, galdetu.`,
    outgrown: ({ sizes, url }) =>
      `Zein azkar hazten ari den! ${basqueList(sizes)} hilabeteko arropa txiki geratu bazaio, erosi egingo dizugu. Hemen duzu nola: ${url}`,
    item: ({ size, priceCents }) => `${size} hilabete · ${formatEuros(priceCents)}`,
    button: 'Ikusi dagoen guztia',
    smallPrint: 'Gure webgunean abisu bat eskatu zenuelako jaso duzu mezu hau.',
    unsubscribe: 'Aldatu nire abisuak edo eman baja',
  },
}

export const letters: Localized<typeof es> = { es, eu }
