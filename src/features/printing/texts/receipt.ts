import { basqueDay, basqueOpeningCount } from '@/domain/basque'
import { type Day, formatLongDay } from '@/domain/days'
import type { Localized } from '@/domain/locale'
import { counted, garments } from '@/domain/text'
import { PRACTICE_NOTICE } from '@/domain/valuation/practice'

const es = {
  file: ({ reference }: { reference: string }) => `Resguardo ${reference}`,
  title: 'Resguardo de entrega',
  practice: PRACTICE_NOTICE,
  name: 'A nombre de',
  handedIn: 'Entregada el',
  contents: 'Contenido',
  expected: 'Valoración prevista',
  day: ({ day }: { day: Day }) => formatLongDay(day),
  garments: ({ count }: { count: number }) => garments(count),
  uncounted: 'Una bolsa, pendiente de contar',
  follow: 'Sigue tu bolsa desde el móvil',
  howToFollow:
    'Apunta la cámara a este código para ver la oferta, responder y elegir cómo cobrar. No necesitas cuenta. Guárdalo bien: quien lo tenga puede responder por ti.',
  termsTitle: 'Condiciones',
  terms: ({ answerDays, collectDays }: Record<'answerDays' | 'collectDays', number>) => [
    'Revisamos las prendas una a una y te hacemos una oferta por las que podemos vender. La fecha prevista es orientativa.',
    `Tienes ${counted(answerDays, 'día', 'días')} para aceptar o rechazar la oferta. Si no respondes, nunca la damos por aceptada.`,
    'La ropa es tuya hasta que aceptas. Si aceptas, cobras en efectivo o por transferencia.',
    `Te guardamos lo que no compremos durante ${counted(collectDays, 'día', 'días')} desde que se cierra la oferta. Después podemos reciclarlo.`,
    'Usamos tus datos para gestionar esta valoración. En tu enlace puedes leer cómo los tratamos.',
  ],
}

const eu: typeof es = {
  file: ({ reference }) => `${reference} gordekina`,
  title: 'Entrega-gordekina',
  practice: 'Denda probetan dago: balorazio hau probakoa da, eta ez du baliorik.',
  name: 'Noren izenean',
  handedIn: 'Entrega-eguna',
  contents: 'Edukia',
  expected: 'Aurreikusitako data',
  day: ({ day }) => basqueDay(day),
  garments: ({ count }) => basqueOpeningCount(count, 'jantzi'),
  uncounted: 'Poltsa bat, zenbatzeke',
  follow: 'Jarraipena, mugikorrean',
  howToFollow:
    'Eskaneatu kode hau kamerarekin eskaintza ikusteko, erantzuteko eta nola kobratu aukeratzeko. Ez duzu konturik behar. Gorde ondo: eskura duenak zure ordez erantzun dezake.',
  termsTitle: 'Baldintzak',
  terms: ({ answerDays, collectDays }) => [
    'Jantziak banan-banan aztertzen ditugu, eta sal ditzakegunengatik eskaintza egiten dizugu. Aurreikusitako data gutxi gorabeherakoa da.',
    `${answerDays === 1 ? 'Egun bat duzu' : `${String(answerDays)} egun dituzu`} eskaintza onartzeko edo baztertzeko. Erantzuten ez baduzu, ez dugu inoiz onartutzat joko.`,
    'Arropa zurea da eskaintza onartu arte. Onartzen baduzu, eskudirutan edo transferentzia bidez kobratuko duzu.',
    `Erosten ez duguna ${collectDays === 1 ? 'egun batez' : `${String(collectDays)} egunez`} gordeko dizugu, eskaintza ixten denetik. Ondoren, birziklatu egin dezakegu.`,
    'Zure datuak balorazio hau kudeatzeko erabiltzen ditugu. Zure estekan irakur dezakezu nola tratatzen ditugun.',
  ],
}

export const receiptTexts: Localized<typeof es> = { es, eu }
