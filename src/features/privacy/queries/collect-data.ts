import type { PayloadRequest } from 'payload'

import type { Locale } from '@/domain/locale'
import { type Entries, instant } from '@/shop/entries'
import { addressIn } from '@/shop/family-locale'
import { declared } from '@/shop/feature'

import { refusal } from '../refusals'
import { downloadTexts } from '../texts/download'
import { findSubject, type Whose } from './subject'

/** Built field by field, and the same whoever asks: staff hand it to the family. */
export async function collectData(
  req: PayloadRequest,
  whose: Whose,
  now: Date,
  locale: Locale = 'es',
): Promise<Entries> {
  const subject = await findSubject(req, whose)
  if (subject.client?.erasedOn) throw refusal('gone')
  const shop = await req.payload.findGlobal({ slug: 'shop', req })
  const says = downloadTexts[locale]
  const data: Entries = {
    [says.about]: {
      [says.made]: instant(now.toISOString()),
      [says.shop]: shop.name,
      [says.controller]: shop.legalName,
      [says.currency]: 'EUR',
      [says.policy]: addressIn(locale, '/legal/privacidad'),
      [says.excludes]: says.leftOut,
    },
  }
  const sections = declared(req, 'download').flat()
  for (const { texts, read } of sections.sort((a, b) => a.order - b.order))
    data[texts[locale].title] = await read(req, subject, locale, now)
  return data
}
