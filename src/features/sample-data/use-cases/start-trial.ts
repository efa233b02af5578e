import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { createAccount, lockAccountByEmail } from '@/features/accounts/use-cases/accounts'
import type { User } from '@/payload-types'
import { query, sql } from '@/platform/database/query'
import { lockCounter } from '@/shop/counters'
import { isOnTrial } from '@/shop/trial'

import { sampleFamilySignIn } from '../queries/trial'
import { SAMPLE_CODES } from './samples'

export async function hasValuations(req: PayloadRequest): Promise<boolean> {
  return (await query(req, sql`select 1 from valuations limit 1`)).length > 0
}

async function requireNoValuations(req: PayloadRequest): Promise<void> {
  if (await isOnTrial(req)) throw new Refusal('on_trial', 'Los datos de ejemplo ya están creados')
  if (await hasValuations(req)) {
    throw new Refusal(
      'has_valuations',
      'La tienda ya tiene valoraciones, y los datos de ejemplo se mezclarían con las de verdad',
    )
  }
  if ((await req.payload.count({ collection: 'credit-entries', req })).totalDocs > 0)
    throw new Refusal(
      'has_credit',
      'La tienda ya tiene vales, y los datos de ejemplo se mezclarían con los de verdad',
    )
}

/** The shop's own codes are left as they are. */
async function createCodes(req: PayloadRequest): Promise<void> {
  const { docs: existing } = await req.payload.find({ collection: 'codes', pagination: false, req })
  for (const { code, label, costBp } of SAMPLE_CODES) {
    if (existing.some((each) => each.code === code)) continue
    await req.payload.create({ collection: 'codes', data: { code, label, costBp, sample: true }, req })
  }
}

export async function requireFreeAddress(req: PayloadRequest, email: string): Promise<void> {
  const clients = await req.payload.count({ collection: 'clients', where: { email: { equals: email } }, req })
  if (clients.totalDocs > 0 || (await lockAccountByEmail(req, email))) {
    throw new Refusal(
      'sample_address_taken',
      `Los datos de ejemplo necesitan el email ${email}, que ya está en uso`,
    )
  }
}

type Person = Pick<User, 'email' | 'firstName' | 'lastName' | 'phone'>

export function openSampleAccount(req: PayloadRequest, person: Person, now: Date): Promise<User> {
  const account = { ...sampleFamilySignIn(), ...person, confirmedAt: now.toISOString() }
  return createAccount(req, { ...account, role: 'customer', sample: true })
}

/** Puts a shop that has no valuations on trial, and gives it the sample codes. It needs a transaction. */
export async function startTrial(req: PayloadRequest): Promise<void> {
  await lockCounter(req, 'valuations')
  await requireNoValuations(req)
  await query(req, sql`update counters set before_trial = next`)
  await createCodes(req)
}
