import type { PayloadRequest } from 'payload'

import { dayOf } from '@/domain/days'
import type { AcceptedGroup } from '@/domain/valuation/explanation'
import {
  CHANNEL_NAMES,
  hasHour,
  HISTORY_NAMES,
  type HistoryKind,
  LEFTOVER_NAMES,
  METHOD_NAMES,
} from '@/domain/valuation/names'
import { hasOffer } from '@/domain/valuation/state'
import type { Valuation, ValuationEvent } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { day, type Entries, euros, iban, instant } from '@/shop/entries'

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

function garmentEntries({ label, quantity, payoutCents }: AcceptedGroup): Entries {
  return { Prenda: label, Cantidad: quantity, Importe: euros(payoutCents) }
}

/** Without its detail, which can name prices and codes, or the name of whoever served them. */
function eventEntries(event: ValuationEvent): Entries {
  const { at, kind, channel } = event
  const when = hasHour(event) ? instant(at) : day(dayOf(new Date(at)))
  return { Cuándo: when, Qué: HISTORY_NAMES[kind], Canal: channel && CHANNEL_NAMES[channel] }
}

/** Counts and amounts come from the family's own view, which knows what they may see and when. */
function valuationEntries(valuation: Valuation, lines: AcceptedGroup[]): Entries {
  const { reference, offer, leftovers, breakdown } = familyDetail(
    valuation,
    hasOffer(valuation) ? lines : [],
    null,
  )
  return {
    Referencia: reference,
    'Entregada el': day(valuation.date),
    Estado: offerTexts.es.statuses[valuation.status],
    'Prendas recibidas': valuation.receivedCount,
    'Prendas aceptadas': offer?.acceptedCount,
    Importe: offer && euros(offer.amountCents),
    'Oferta enviada el': day(valuation.sentOn),
    'Resuelta el': day(valuation.settledOn),
    'Mensaje de la tienda': breakdown?.message,
    'Forma de pago': valuation.paymentMethod && METHOD_NAMES[valuation.paymentMethod],
    IBAN: iban(valuation.iban),
    Titular: valuation.accountHolder,
    'Pagada el': day(valuation.paidOn),
    'Cerrada sin cobro': valuation.writtenOff || null,
    'Qué hacer con las no aceptadas': leftovers && LEFTOVER_NAMES[leftovers.choice],
    'Prendas devueltas': leftovers?.returnedCount,
    'Prendas recicladas': leftovers?.recycledCount,
    'Cerrada el': day(valuation.closedOn),
    Aceptadas: breakdown?.accepted.map(garmentEntries),
    'No aceptadas': breakdown?.refused.map(({ reason, count }) => ({
      Motivo: reasonText('es', reason, breakdown.refused),
      Cantidad: count,
    })),
  }
}

export async function readValuationEntries(req: PayloadRequest, client: number): Promise<Entries[]> {
  const { payload } = req
  const all = { sort: 'id', pagination: false, req }
  const valuations = await payload.find({
    collection: 'valuations',
    where: { client: { equals: client } },
    ...all,
  })
  const where = { 'valuation.client': { equals: client } }
  const select = { valuation: true, label: true, quantity: true, payoutCents: true } as const
  const lines = await payload.find({ collection: 'valuation-lines', where, select, ...all })
  const events = await payload.find({
    collection: 'valuation-events',
    where: { ...where, kind: { not_in: INTERNAL } },
    ...all,
  })

  return valuations.docs.map((valuation) => {
    const isIts = (record: { valuation: number | Valuation }): boolean =>
      idOf(record.valuation) === valuation.id
    return {
      ...valuationEntries(valuation, lines.docs.filter(isIts)),
      Historial: events.docs.filter(isIts).map(eventEntries),
    }
  })
}
