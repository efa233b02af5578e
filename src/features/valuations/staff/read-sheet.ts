import type { PayloadRequest } from 'payload'

import type { Circumstances } from '@/domain/valuation/rule'
import type { Client, Code, Payment, Valuation, ValuationEvent, ValuationLine } from '@/payload-types'
import { idOf } from '@/platform/relation'

import { type Actor, circumstancesOf } from '../actor'
import { refusal } from '../refusals'

export type ClientChoice = Pick<Client, 'id' | 'name' | 'code' | 'email' | 'phone'>
export type CodeChoice = Pick<Code, 'code' | 'label' | 'costBp'>

/** Everything that the staff screen of one valuation shows. */
export interface Sheet {
  valuation: Valuation
  client: ClientChoice | null
  lines: ValuationLine[]
  payments: Payment[]
  history: ValuationEvent[]
  circumstances: Circumstances
}

export function readClientChoice(req: PayloadRequest, id: number): Promise<ClientChoice | null> {
  const select = { name: true, code: true, email: true, phone: true } as const
  return req.payload.findByID({
    collection: 'clients',
    id,
    select,
    disableErrors: true,
    overrideAccess: false,
    req,
  })
}

export async function readCodes(req: PayloadRequest): Promise<CodeChoice[]> {
  const select = { code: true, label: true, costBp: true } as const
  return (
    await req.payload.find({ collection: 'codes', select, pagination: false, overrideAccess: false, req })
  ).docs
}

export async function readSheet(actor: Actor, id: number): Promise<Sheet> {
  const { req } = actor
  const asReader = { overrideAccess: false, req }
  const valuation = await req.payload.findByID({
    collection: 'valuations',
    id,
    disableErrors: true,
    ...asReader,
  })
  if (!valuation) throw refusal('not_found')

  const allOfIt = { where: { valuation: { equals: id } }, pagination: false, ...asReader }
  const [client, lines, payments, history, circumstances] = await Promise.all([
    readClientChoice(req, idOf(valuation.client)),
    req.payload.find({ collection: 'valuation-lines', ...allOfIt }),
    req.payload.find({ collection: 'payments', ...allOfIt }),
    req.payload.find({ collection: 'valuation-events', ...allOfIt }),
    circumstancesOf(actor),
  ])
  return {
    valuation,
    client,
    lines: lines.docs,
    payments: payments.docs,
    history: history.docs,
    circumstances,
  }
}
