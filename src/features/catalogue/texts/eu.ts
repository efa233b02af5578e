import { basqueCount, basquePercent } from '@/domain/basque'
import { capitalised } from '@/domain/text'

import type { es } from './es'

const OR = new Intl.ListFormat('eu', { type: 'disjunction' })

const garments = (count: number): string => basqueCount(count, 'jantzi')

export const eu: typeof es = {
  lists: {
    novedad: {
      name: 'Berritasunak',
      empty: 'Laster, berritasun gehiago',
      emptySize: ({ months }) => `Orain ez dago ${months} hilabeteko berritasunik`,
      see: ({ count }) => `Ikusi ${garments(count)} berritasunetan`,
    },
    outlet: {
      name: 'Outleta',
      kicker: 'Azken aukerak',
      empty: 'Laster, beherapen berriak',
      emptySize: ({ months }) => `Orain ez dago ${months} hilabeteko ezer outletean`,
      see: ({ count }) => `Ikusi ${garments(count)} outletean`,
    },
  },
  search: {
    title: 'Arropa guztia',
    lead: 'Berritasunak eta outleta, batera. Bilatu neurriaren, jantzi motaren edo markaren arabera.',
    label: 'Bilatu arropa',
    example: 'Berokia 86, bodyak…',
    submit: 'Bilatu',
    kind: { label: 'Mota', every: 'Mota guztiak' },
    brand: { label: 'Marka', every: 'Marka guztiak' },
    order: { label: 'Ordena', newest: 'Berrienak', cheapest: 'Merkeenak' },
    clear: 'Kendu iragazkiak',
    everywhere: 'Bilatu guztian',
    empty: 'Orain ez dago horrelakorik',
    nearest: ({ text, sizes }) =>
      `Hau da daukagun antzekoena: ${text ? `«${text}»` : 'beste arropa batzuk'}${sizes.length > 0 ? ` (${OR.format(sizes)})` : ''}.`,
    see: ({ count }) => `Ikusi ${garments(count)}`,
  },
  broken: 'Ezin izan dira produktuak kargatu',
  heading: 'Jantziak',
  filter: 'Iragazi neurriaren arabera',
  everySize: 'Guztiak',
  counted: () => 'jantzi',
  found: ({ count }) => (count === 0 ? 'Ez dago jantzirik' : capitalised(garments(count))),
  foundInSize: ({ count, months }) =>
    count === 0 ? `Ez dago ${months} hilabeteko jantzirik` : `${months} hilabeteko ${garments(count)}`,
  inOtherSizes: ({ count }) => `Ikusi beste neurri batzuetako ${garments(count)}`,
  alertMe: 'Abisatu haurraren neurria iristean',
  loading: 'Jantziak kargatzen…',
  empty: 'Bitartean, dendan webgunean baino askoz arropa gehiago dago.',
  emptySize: ({ months }) => `Orain ez dago ${months} hilabeteko ezer`,
  visit: 'Zatoz dendara',
  pages: 'Orriak',
  page: ({ count }) => `${String(count)}. orria`,
  pageOf: ({ count, pageCount }) => `Orria: ${String(count)}/${String(pageCount)}`,
  previous: 'Aurrekoa',
  next: 'Hurrengoa',
  before: 'Lehen',
  discount: ({ count }) => `-${basquePercent(count * 100)}`,
  examples: {
    title: 'Prezioen adibideak',
    note: 'Ideia bat egiteko adibideak dira, ez salgai dauden jantziak.',
  },
  summary: ({ name, size, condition, price }) =>
    `${name}, bigarren eskukoa. Neurria: ${size}. Egoera: ${condition}. ${price}.`,
  product: {
    trail: 'Non zauden',
    photos: 'Argazkiak',
    photo: ({ name, count }) => `${name}, ${String(count)}. argazkia`,
    showPhoto: ({ count }) => `Ikusi ${String(count)}. argazkia`,
    taxIncluded: 'BEZa barne',
    size: 'Neurria',
    brand: 'Marka',
    condition: 'Egoera',
    reference: 'Erreferentzia',
    onTag: 'Etiketan:',
    ask: 'Galdetu WhatsApp bidez',
    askByForm: 'Galdetu jantzi honi buruz',
    question: ({ name, reference, url }) =>
      `Kaixo! Jantzi hau interesatzen zait: «${name}» (erref. ${reference}). Salgai dago oraindik? ${url}`,
    sold: 'Salduta',
    soldText: 'Jantzi hau salduta dago jada. Astelehenero iristen dira gehiago.',
    sameSize: ({ months }) => `Ikusi ${months} hilabeteko arropa`,
    held: 'Erreserbatuta',
    heldText:
      'Beste familia bati gorde diogu egun batzuetarako. Bila etortzen ez bada, berriro jarriko dugu salgai.',
    where: 'Non eta noiz erosi',
    inStore: 'Gure dendan bakarrik saltzen da. Ale bakarra egon ohi da.',
    inStoreAt: ({ address }) => `Gure dendan bakarrik saltzen da: ${address}. Ale bakarra egon ohi da.`,
    others: 'Neurri bereko jantzi gehiago',
  },
}
