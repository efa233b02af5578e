import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { dayOf, formatDay } from '@/domain/days'
import type { LooseEnd } from '@/domain/privacy'
import { clientPath } from '@/features/clients/paths'
import type { ChoreList } from '@/shop/feature'

import { type OpenValuation, openValuationsOf } from './open-valuations'
import { findSubject } from './subject'

const LOOSE_ENDS: Record<LooseEnd, string> = {
  valuing: 'falta valorarla',
  answer: 'falta la respuesta',
  payment: 'falta el pago',
  transfer: 'el banco aún puede devolver la transferencia',
  clothes: 'quedan prendas por devolver',
}

export function whatIsMissing({ looseEnds, returnableUntil }: OpenValuation): string {
  const until = returnableUntil ? ` (hasta el ${formatDay(returnableUntil)})` : ''
  return looseEnds.map((end) => LOOSE_ENDS[end] + (end === 'transfer' ? until : '')).join(' y ')
}

export interface Holdup {
  open: OpenValuation[]
  staffAccount: boolean
}

export async function holdupOf(req: PayloadRequest, client: number): Promise<Holdup> {
  const { account } = await findSubject(req, { client })
  return { open: await openValuationsOf(req, client, dayOf(new Date())), staffAccount: isStaff(account) }
}

function summary({ open: [first, ...others], staffAccount }: Holdup): string {
  if (staffAccount) return 'Su cuenta es del personal'
  if (!first) return 'Se borra esta noche'
  return `${first.reference}: ${whatIsMissing(first)}${others.length > 0 ? ` (y ${String(others.length)} más)` : ''}`
}

export async function erasureChores(req: PayloadRequest): Promise<ChoreList> {
  const { docs, totalDocs } = await req.payload.find({
    collection: 'clients',
    where: { erasureAskedOn: { exists: true } },
    sort: 'erasureAskedOn',
    limit: 5,
    overrideAccess: false,
    req,
  })
  const chores = []
  for (const { id, name } of docs) {
    const step = { label: 'Ver ficha', path: clientPath(id) }
    chores.push({ key: String(id), name, detail: summary(await holdupOf(req, id)), step })
  }
  return { title: 'Borrados de datos', count: totalDocs, chores }
}
