import type { PayloadRequest } from 'payload'

import { basqueDay } from '@/domain/basque'
import type { Language } from '@/domain/client'
import { inCredit } from '@/domain/credit'
import type { Day } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { formatReference } from '@/domain/numbering'
import { firstName } from '@/domain/text'
import { type Topic, topicsOf } from '@/domain/valuation/contact'
import { PRACTICE_NOTICE } from '@/domain/valuation/practice'
import { CREDIT } from '@/domain/valuation/state'
import { unaddressedWhatsappLink, whatsappLink } from '@/domain/whatsapp'
import { expectedDate } from '@/features/intake/queries/expected-date'
import { privateLink } from '@/features/valuations/queries/private-link'
import type { Client, Valuation } from '@/payload-types'
import { localeFor } from '@/shop/family-locale'
import { isOnTrial } from '@/shop/trial'

import { WORDING } from '../texts/whatsapp'

export interface Draft {
  topic: Topic
  href: string
}

const DATE_OF = {
  received: 'expected',
  offer: 'answer',
  answerReminder: 'answer',
  nothing: 'collect',
  collectReminder: 'collect',
  paid: null,
  returned: null,
} as const

function longDay(day: Day, language: Language): string {
  if (language === 'eu') return basqueDay(day)
  return new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'long',
    timeZone: 'UTC',
  }).format(new Date(day))
}

export interface Sender {
  shopName: string
  practice: boolean
}

/** Read once, for however many valuations' drafts. */
export async function readSender(req: PayloadRequest): Promise<Sender> {
  const { name } = await req.payload.findGlobal({ slug: 'shop', select: { name: true }, req })
  return { shopName: name, practice: await isOnTrial(req) }
}

/** One draft for each thing that can be said now, in the client's language. None without a usable phone. */
export async function whatsappDrafts(
  req: PayloadRequest,
  { shopName, practice }: Sender,
  valuation: Valuation,
  { name, phone, language }: Pick<Client, 'name' | 'phone' | 'language'>,
  today: Day,
): Promise<Draft[]> {
  const words = WORDING[language]
  const link = privateLink(valuation, today, await localeFor(req, language))
  const days = {
    expected: await expectedDate(req, valuation, today),
    answer: valuation.answerBy,
    collect: valuation.collectBy,
  }
  const particulars = {
    name: firstName(name),
    shop: shopName,
    reference: formatReference(valuation),
    amount: formatEuros(valuation.payoutCents),
  }

  const creditCents = inCredit(valuation)

  function newsOf(topic: Topic): string {
    const news = words.topics[topic](particulars)
    if (creditCents === null) return news
    const credit = { ...particulars, amount: formatEuros(creditCents) }
    if (DATE_OF[topic] === 'answer') return `${news} ${words.credit.offered(credit)}`
    return topic === 'paid' && valuation.paymentMethod === CREDIT ? words.credit.paid(credit) : news
  }

  return topicsOf(valuation).flatMap((topic) => {
    const kind = DATE_OF[topic]
    const day = kind && days[kind]
    const paragraphs = [
      `${words.greeting(particulars)} ${newsOf(topic)}`,
      kind && day && day >= today && `${words.dates[kind]} ${longDay(day, language)}`,
      link && `${words.link}\n${link}`,
    ]
    const text = paragraphs.filter(Boolean).join('\n\n')
    // Even a sample family's phone may be somebody's.
    const href = practice
      ? phone && unaddressedWhatsappLink(`${PRACTICE_NOTICE}\n\n${text}`)
      : whatsappLink(phone, text)
    return href ? [{ topic, href }] : []
  })
}
