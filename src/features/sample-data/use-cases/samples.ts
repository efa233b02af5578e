// Sample data. Every person here is invented; addresses are at example.com and bank 9999 does not exist.
import type { Language } from '@/domain/client'
import { sampleCopy } from '@/domain/copy/samples'
import { fold } from '@/domain/search'

const { labels } = sampleCopy.es

export const SAMPLE_CODES = [
  { code: 'BB2', label: labels.BB2, costBp: 3_500, prices: [250, 295, 350, 395] },
  { code: 'PJ1', label: labels.PJ1, costBp: 3_250, prices: [495, 550, 650] },
  { code: 'PA1', label: labels.PA1, costBp: 4_000, prices: [495, 595, 750] },
  { code: 'CA1', label: labels.CA1, costBp: 3_000, prices: [295, 350, 450] },
  { code: 'VE2', label: labels.VE2, costBp: 4_000, prices: [795, 995, 1_250] },
  { code: 'JE2', label: labels.JE2, costBp: 4_000, prices: [695, 850, 1_095] },
  { code: 'PE1', label: labels.PE1, costBp: 4_000, prices: [650, 895] },
  { code: 'AB3', label: labels.AB3, costBp: 5_000, prices: [1_495, 1_999, 2_499] },
]

export interface SampleFamily {
  firstName: string
  lastName: string
  email: string | null
  postcode: string
  language: Language
  hasAccount?: boolean
  iban?: string
  nif?: string
}

function family(name: string, postcode: string, language: Language): SampleFamily & { email: string } {
  const [firstName = '', ...surnames] = name.split(' ')
  const email = `${fold(firstName)}.ejemplo@example.com`
  return { firstName, lastName: surnames.join(' '), email, postcode, language }
}

export const FAMILIES = {
  ane: {
    ...family('Ane Etxeberria Goñi', '48005', 'es'),
    hasAccount: true,
    iban: 'ES8099990001450000000001',
    nif: '00000000T',
  },
  mikel: { ...family('Mikel Urrutia Sanz', '01001', 'eu'), hasAccount: true },
  inaki: { ...family('Iñaki Muñoz Arrieta', '20301', 'eu'), iban: 'ES1099990001410000000002' },
  maite: { ...family('Maite Zubiaurre Peña', '48940', 'es'), email: null },
  chloe: { ...family("Chloé D'Arrigo", '20280', 'fr'), iban: 'ES8899990001440000000003', nif: 'X0000000T' },
  leire: family('Leire Agirre Ruiz', '48011', 'es'),
  fatima: family('Fátima Benali Ortiz', '01008', 'es'),
  emma: family('Emma Whitfield', '48992', 'en'),
  josu: { ...family('Josu Larrañaga Gil', '20600', 'eu'), email: null },
}

export type Move =
  | 'send'
  | 'tell'
  | 'accept'
  | 'reject'
  | 'expire'
  | 'closeEmpty'
  | 'cash'
  | 'transfer'
  | 'pay'
  | 'payInBatch'
  | 'credit'
  | 'spend'
  | 'writeOff'
  | 'recoger'
  | 'reciclar'
  | 'handBack'
  | 'recycle'

export interface SampleBag {
  family: keyof typeof FAMILIES
  daysAgo: number
  /** Null for a bag that nobody has counted yet. */
  unaccepted: number | null
  lines: number
  /** What happens, by days since the bag came in. */
  story?: Record<number, Move[]>
  notes?: string
  message?: string
}

/** Oldest first, so that numbers follow dates. Between them they stand in every state. */
export const BAGS: SampleBag[] = [
  {
    family: 'ane',
    daysAgo: 140,
    unaccepted: 6,
    lines: 14,
    story: {
      8: ['send'],
      9: ['accept', 'transfer', 'reciclar'],
      12: ['credit', 'recycle'],
      65: ['spend'],
      136: ['spend'],
    },
  },
  {
    family: 'josu',
    daysAgo: 120,
    unaccepted: 0,
    lines: 3,
    story: { 10: ['send'], 12: ['accept', 'cash'], 100: ['writeOff'] },
  },
  {
    family: 'maite',
    daysAgo: 96,
    unaccepted: 9,
    lines: 11,
    story: { 9: ['send'], 13: ['accept', 'cash', 'pay', 'handBack'] },
  },
  {
    family: 'ane',
    daysAgo: 75,
    unaccepted: 4,
    lines: 5,
    story: { 7: ['send'], 8: ['reject', 'recoger'], 11: ['handBack'] },
  },
  {
    family: 'emma',
    daysAgo: 62,
    unaccepted: 7,
    lines: 8,
    story: { 10: ['send', 'tell'], 28: ['expire'] },
    notes: 'No contesta al teléfono. Probar por WhatsApp.',
  },
  {
    family: 'chloe',
    daysAgo: 41,
    unaccepted: 3,
    lines: 12,
    story: { 11: ['send'], 12: ['accept', 'transfer', 'recoger'], 16: ['payInBatch'], 19: ['tell'] },
  },
  {
    family: 'leire',
    daysAgo: 33,
    unaccepted: 14,
    lines: 0,
    story: { 9: ['closeEmpty', 'tell'], 16: ['tell'] },
    notes: 'Casi todo de más de 36 meses.',
  },
  { family: 'fatima', daysAgo: 30, unaccepted: 5, lines: 9, story: { 9: ['send', 'tell'] } },
  {
    family: 'inaki',
    daysAgo: 19,
    unaccepted: 8,
    lines: 13,
    story: { 12: ['send'], 14: ['accept', 'transfer', 'reciclar'] },
  },
  { family: 'mikel', daysAgo: 16, unaccepted: 2, lines: 7, story: { 11: ['send'], 13: ['accept'] } },
  {
    family: 'ane',
    daysAgo: 12,
    unaccepted: 7,
    lines: 15,
    story: { 11: ['send'] },
    notes: 'El abrigo está como nuevo.',
    message: '¡Qué bien cuidado lo traes todo! El abrigo va a durar muy poco en la tienda.',
  },
  { family: 'maite', daysAgo: 8, unaccepted: 26, lines: 6 },
  { family: 'ane', daysAgo: 4, unaccepted: 24, lines: 0 },
  { family: 'leire', daysAgo: 2, unaccepted: 41, lines: 0 },
  { family: 'josu', daysAgo: 0, unaccepted: null, lines: 0 },
]
