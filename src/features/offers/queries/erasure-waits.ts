import type { PayloadRequest } from 'payload'

import { basqueList } from '@/domain/basque'
import { type Day, formatDay } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { formatReference } from '@/domain/numbering'
import { type LooseEnd, looseEndsOf, returnableUntil } from '@/domain/privacy'
import { valuationPath } from '@/features/valuations/paths'
import { localeOf } from '@/platform/requests/address'
import type { Wait } from '@/shop/personal-data'

import { familyValuationPath } from '../paths'
import { offerTexts } from '../texts/texts'

const LOOSE_ENDS: Record<LooseEnd, string> = {
  valuing: 'falta valorarla',
  answer: 'falta la respuesta',
  payment: 'falta el pago',
  transfer: 'el banco aún puede devolver la transferencia',
  clothes: 'quedan prendas por devolver',
}

function whatIsMissing(ends: LooseEnd[], lastDay: Day | null): string {
  const until = lastDay ? ` (hasta el ${formatDay(lastDay)})` : ''
  return ends.map((end) => LOOSE_ENDS[end] + (end === 'transfer' ? until : '')).join(' y ')
}

function toFamily(locale: Locale, ends: LooseEnd[], lastDay: Day | null): string {
  const { looseEnds, until } = offerTexts[locale].erasure
  const clauses = ends.map((end) => looseEnds[end])
  const missing = locale === 'eu' ? basqueList(clauses) : clauses.join(' y ')
  return lastDay ? `${missing}. ${until({ day: lastDay })}` : `${missing}.`
}

export async function openValuationsOf(req: PayloadRequest, client: number, today: Day): Promise<Wait[]> {
  const all = { where: { client: { equals: client } }, sort: 'number', pagination: false, req }
  const { docs } = await req.payload.find({ collection: 'valuations', ...all })
  return docs.flatMap((valuation) => {
    const [ends, until] = [looseEndsOf(valuation, today), returnableUntil(valuation, today)]
    if (ends.length === 0) return []
    return {
      name: formatReference(valuation),
      staff: { path: valuationPath(valuation.id), text: whatIsMissing(ends, until) },
      family: { path: familyValuationPath(valuation.id), text: toFamily(localeOf(req), ends, until) },
    }
  })
}
