import type { Locale } from '@/domain/locale'
import { familyNames } from '@/domain/valuation/family-names'
import type { Client } from '@/payload-types'
import { day, type Entries, iban } from '@/shop/entries'

import { downloadTexts } from '../texts/download'

export function clientEntries(client: Client, locale: Locale): Entries {
  const says = downloadTexts[locale]
  return {
    [says.code]: client.code,
    [says.formerCodes]: client.formerCodes,
    [says.name]: client.name,
    [says.contact]: client.contact,
    [says.nif]: client.nif,
    [says.address]: client.address,
    [says.postcode]: client.postcode,
    [says.phone]: client.phone,
    [says.email]: client.email,
    [says.language]: says.languages[client.language],
    [says.birthday]: day(client.birthday),
    [says.joined]: day(client.joinedOn),
    [says.method]: client.paymentMethod && familyNames[locale].methods[client.paymentMethod],
    IBAN: iban(client.iban),
    [says.holder]: client.accountHolder,
    [says.erasureAsked]: day(client.erasureAskedOn),
  }
}
