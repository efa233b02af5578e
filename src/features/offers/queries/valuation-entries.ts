import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import type { AcceptedGroup } from '@/domain/valuation/explanation'
import { familyNames } from '@/domain/valuation/family-names'
import { hasHour, type HistoryKind } from '@/domain/valuation/names'
import { hasOffer } from '@/domain/valuation/state'
import { inLocale } from '@/features/translations/queries/glossary'
import type { Valuation, ValuationEvent } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { day, type Entries, euros, iban, instant } from '@/shop/entries'

import { downloadTexts } from '../texts/download'
import { offerTexts, reasonText } from '../texts/texts'
import { familyDetail } from './detail'

/** The shop's own work on the garments, and its notes. */
const INTERNAL: HistoryKind[] = [
  'addLine',
  'editLine',
  'deleteLine',
  'describeLine',
  'makeProduct',
  'explain',
  'note',
]

function garmentEntries({ label, quantity, payoutCents }: AcceptedGroup, locale: Locale): Entries {
  const says = downloadTexts[locale]
  return { [says.garment]: label, [says.quantity]: quantity, [says.amount]: euros(payoutCents) }
}

/** Without its detail, which can name prices and codes, or the name of whoever served them. */
function eventEntries(event: ValuationEvent, locale: Locale): Entries {
  const [says, names] = [downloadTexts[locale], familyNames[locale]]
  const { at, kind, channel } = event
  const when = hasHour(event) ? instant(at) : day(dayOf(new Date(at)))
  return {
    [says.when]: when,
    [says.what]: names.history[kind],
    [says.channel]: channel && names.channels[channel],
  }
}

/** Counts and amounts come from the family's own view, which knows what they may see and when. */
function valuationEntries(valuation: Valuation, lines: AcceptedGroup[], locale: Locale): Entries {
  const [says, names] = [downloadTexts[locale], familyNames[locale]]
  const { reference, offer, leftovers, breakdown } = familyDetail(
    valuation,
    hasOffer(valuation) ? lines : [],
    null,
  )
  return {
    [says.reference]: reference,
    [says.handedIn]: day(valuation.date),
    [says.status]: offerTexts[locale].statuses[valuation.status],
    [says.receivedCount]: valuation.receivedCount,
    [says.acceptedCount]: offer?.acceptedCount,
    [says.amount]: offer && euros(offer.amountCents),
    [says.sent]: day(valuation.sentOn),
    [says.settled]: day(valuation.settledOn),
    [says.message]: breakdown?.message,
    [says.method]: valuation.paymentMethod && names.methods[valuation.paymentMethod],
    IBAN: iban(valuation.iban),
    [says.holder]: valuation.accountHolder,
    [says.paid]: day(valuation.paidOn),
    [says.writtenOff]: valuation.writtenOff || null,
    [says.leftovers]: leftovers && names.leftovers[leftovers.choice],
    [says.returnedCount]: leftovers?.returnedCount,
    [says.recycledCount]: leftovers?.recycledCount,
    [says.closed]: day(valuation.closedOn),
    [says.accepted]: breakdown?.accepted.map((group) => garmentEntries(group, locale)),
    [says.refused]: breakdown?.refused.map(({ reason, count }) => ({
      [says.reason]: reasonText(locale, reason, breakdown.refused),
      [says.quantity]: count,
    })),
  }
}

export async function readValuationEntries(
  req: PayloadRequest,
  client: number,
  locale: Locale,
): Promise<Entries[]> {
  const { payload } = req
  const all = { sort: 'id', pagination: false, req }
  const valuations = await payload.find({
    collection: 'valuations',
    where: { client: { equals: client } },
    ...all,
  })
  const where = { 'valuation.client': { equals: client } }
  const select = { valuation: true, label: true, quantity: true, payoutCents: true } as const
  const { docs } = await payload.find({ collection: 'valuation-lines', where, select, ...all })
  const lines = await inLocale(req, docs, ['label'], locale)
  const events = await payload.find({
    collection: 'valuation-events',
    where: { ...where, kind: { not_in: INTERNAL } },
    ...all,
  })

  return valuations.docs.map((valuation) => {
    const isIts = (record: { valuation: number | Valuation }): boolean =>
      idOf(record.valuation) === valuation.id
    return {
      ...valuationEntries(valuation, lines.filter(isIts), locale),
      [downloadTexts[locale].history]: events.docs.filter(isIts).map((event) => eventEntries(event, locale)),
    }
  })
}
