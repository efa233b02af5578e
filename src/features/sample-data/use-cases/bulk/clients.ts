// Sample data. Every person here is invented; addresses are at example.com and bank 9999 does not exist.
import { composeIBAN } from 'ibantools'
import type { PayloadRequest } from 'payload'

import { derivedClientFields } from '@/domain/client'
import { addDays, type Day } from '@/domain/days'
import type { Client } from '@/payload-types'
import { insertRows, withIds } from '@/platform/database/many-rows'
import { query, sql } from '@/platform/database/query'
import { takeClientCodes } from '@/shop/counters'

import { FAMILIES } from '../samples'
import { openSampleAccount } from '../start-trial'
import { seededRandom } from './seeded-random'

const FIRST_NAMES =
  'Ane Mikel Iñaki Maite Leire Jon Nerea Unai Amaia Lucía Aitor Irati Sofía Ander Garazi Óscar'.split(' ')
const SURNAMES =
  'Etxeberria Goñi Urrutia Sanz Muñoz Arrieta Peña García Bilbao Agirre López Zabala Ibáñez Lasa Martín Elorza Ruiz Uriarte Gómez Mendia'.split(
    ' ',
  )
const POSTCODES = ['48005', '48940', '01001', '20301', '20280']

export type BulkClient = Pick<Client, 'id' | 'name' | 'address' | 'postcode' | 'email' | 'joinedOn'> & {
  /** Null for a family that takes cash. */
  iban: string | null
}

function ibanOf(nth: number): string {
  const account = String(nth).padStart(10, '0')
  const weights = [1, 2, 4, 8, 5, 10, 9, 7, 3, 6]
  const rest = 11 - (weights.reduce((sum, weight, at) => sum + weight * Number(account[at]), 0) % 11)
  const digit = rest > 9 ? 11 - rest : rest
  return composeIBAN({ countryCode: 'ES', bban: `999900014${String(digit)}${account}` }) ?? ''
}

function inventPerson(nth: number): { firstName: string; lastName: string; email: string | null } {
  if (nth === 0) return FAMILIES.ane
  const { pick, percent } = seededRandom(`person ${String(nth)}`)
  return {
    firstName: pick(FIRST_NAMES),
    lastName: `${pick(SURNAMES)} ${pick(SURNAMES)}`,
    email: percent(90) ? `familia${String(nth)}.ejemplo@example.com` : null,
  }
}

/** Two in five have an account. Hashing a password is slow on purpose, so they all copy the first one's. */
async function openAccounts(req: PayloadRequest, clients: BulkClient[], now: Date): Promise<void> {
  const { email, firstName, lastName } = FAMILIES.ane
  const first = await openSampleAccount(req, { email, firstName, lastName }, now)
  const others = clients.filter((_, nth) => nth > 0 && nth % 5 < 2).map(({ id }) => id)
  await query(
    req,
    sql`insert into users (email, first_name, last_name, phone, search, confirmed_at, has_password, sample, salt, hash)
        select c.email, c.contact, substr(c.name, length(c.contact) + 2), c.phone, c.search, u.confirmed_at, true, true, u.salt, u.hash
        from clients c, users u
        where u.id = ${first.id} and c.email is not null and c.id = any(${sql.param(others)}::int[])`,
  )
  await query(
    req,
    sql`update clients set account_id = users.id from users where clients.sample and users.sample and users.email = clients.email`,
  )
}

/** Families that joined evenly over the days from `since`, oldest first. */
export async function createClients(
  req: PayloadRequest,
  { count, since, days }: { count: number; since: Day; days: number },
  now: Date,
): Promise<BulkClient[]> {
  const codes = await takeClientCodes(req, count)
  const invented = codes.map((code, nth) => {
    const { firstName, lastName, email } = inventPerson(nth)
    const { pick, percent } = seededRandom(`client ${String(nth)}`)
    const client = {
      code,
      name: `${firstName} ${lastName}`,
      contact: firstName,
      address: `Calle del Ejemplo ${String(nth + 1)}`,
      postcode: pick(POSTCODES),
      phone: `600${String(nth).padStart(6, '0')}`,
      language: percent(70) ? 'es' : 'eu',
      email,
      noEmail: email === null,
      joinedOn: addDays(since, Math.floor((nth * days) / count)),
      iban: percent(60) ? ibanOf(nth + 1) : null,
      sample: true,
    }
    return {
      ...client,
      paymentMethod: client.iban ? 'transferencia' : 'efectivo',
      accountHolder: client.iban && client.name,
      createdAt: client.joinedOn,
      ...derivedClientFields(client),
    }
  })
  const rows = await withIds(req, 'clients', invented)
  await insertRows(req, 'clients', rows)
  await openAccounts(req, rows, now)
  return rows
}
