import { inCredit } from '@/domain/credit'
import type { Day } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import type { LanguagePack, ValuationMail, Wording } from '@/domain/mail/kinds'
import { eurosIn, LANGUAGE_PACKS } from '@/domain/mail/languages'
import { fillIn } from '@/domain/mail/placeholders'
import { formatReference } from '@/domain/numbering'
import { maskIban } from '@/domain/text'
import { byBank, type PaymentMethod } from '@/domain/valuation/state'
import { type Letter, paragraphsOf } from '@/features/mail/letter'
import { linkAddress } from '@/features/valuations/queries/private-link'
import type { Client, Valuation } from '@/payload-types'

type Fact = Exclude<keyof LanguagePack['labels'], PaymentMethod>

const OFFER: Fact[] = ['reference', 'received', 'accepted', 'amount', 'orInCredit', 'answerBy']

const FACTS: Record<ValuationMail, Fact[]> = {
  received: ['reference', 'received', 'expectedOn'],
  offer: OFFER,
  corrected: OFFER,
  nothingAccepted: ['reference', 'received', 'collectBy'],
  ibanChanged: ['reference', 'account'],
  paid: ['reference', 'amount', 'method', 'account'],
  credited: ['reference', 'amount', 'bonus', 'credit'],
  returned: ['reference', 'amount', 'account'],
  answerReminder: OFFER,
  collectReminder: ['reference', 'collectBy'],
}

/** An empty value leaves its row out. */
function factsOf(valuation: Valuation, language: Client['language']): Record<Fact, string> {
  const { locale, labels } = LANGUAGE_PACKS[language]
  const { receivedCount, acceptedCount, payoutCents, paymentMethod, iban } = valuation
  const euros = (cents?: number | null): string => (typeof cents === 'number' ? eurosIn(language, cents) : '')
  const days = new Intl.DateTimeFormat(locale, {
    day: '2-digit',
    month: '2-digit',
    year: 'numeric',
    timeZone: 'UTC',
  })
  const day = (text?: Day | null): string => (text ? days.format(new Date(text)) : '')
  return {
    reference: formatReference(valuation),
    received: receivedCount > 0 ? String(receivedCount) : '',
    accepted: String(acceptedCount),
    amount: euros(payoutCents),
    orInCredit: euros(inCredit(valuation)),
    bonus: euros(valuation.bonusCents || null),
    credit: euros(inCredit(valuation)),
    answerBy: day(valuation.answerBy),
    collectBy: day(valuation.collectBy),
    expectedOn: day(valuation.expectedOn),
    method: paymentMethod ? labels[paymentMethod] : '',
    account: byBank(paymentMethod) && iban ? maskIban(iban) : '',
  }
}

function smallPrintOf(facts: Fact[], pack: LanguagePack, pageLocale: Locale): string | undefined {
  if (facts === OFFER) return pageLocale === 'es' ? pack.spanishButtons : undefined
  return facts.includes('collectBy') ? pack.afterDeadline : undefined
}

interface Parts {
  kind: ValuationMail
  valuation: Valuation
  client: Client
  shopName: string
  /** What staff have written; a blank falls back to the original. */
  edited?: Partial<Record<keyof Wording, string | null>>
  /** That of the page which the message links to. */
  pageLocale: Locale
}

export function valuationLetter({ kind, valuation, client, shopName, edited, pageLocale }: Parts): Letter {
  const pack = LANGUAGE_PACKS[client.language]
  const facts = factsOf(valuation, client.language)
  const values = {
    nombre: client.contact ?? client.name,
    tienda: shopName,
    referencia: facts.reference,
    importe: kind === 'credited' ? facts.credit : facts.amount,
  }
  const { subject, body } = pack.messages[kind]

  return {
    subject: fillIn(edited?.subject ?? subject, values),
    paragraphs: paragraphsOf(edited?.body ?? body).map((paragraph) => fillIn(paragraph, values)),
    facts: FACTS[kind].filter((fact) => facts[fact]).map((fact) => [pack.labels[fact], facts[fact]]),
    button: {
      label: FACTS[kind] === OFFER ? pack.answer : pack.open,
      url: linkAddress(valuation, pageLocale),
    },
    smallPrint: smallPrintOf(FACTS[kind], pack, pageLocale),
    language: client.language,
  }
}
