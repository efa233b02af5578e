import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'

import { counted } from '@/domain/text'
import { query, sql } from '@/platform/database/query'
import { derivedPassword } from '@/platform/settings/secret'
import { declared } from '@/shop/feature'
import type { PracticeRows } from '@/shop/personal-data'

import { FAMILIES } from '../use-cases/samples'

export function sampleFamilySignIn(): { email: string; password: string } {
  return { email: FAMILIES.ane.email, password: derivedPassword('sample family') }
}

export function fromPractice({ collection, where = sql`true` }: PracticeRows): SQL {
  return sql`from ${sql.identifier(collection.replaceAll('-', '_'))} where ${where}`
}

export async function countTrialRecords(req: PayloadRequest): Promise<Record<string, number>> {
  const counts = declared(req, 'practice')
    .flat()
    .map((rows) => sql`(select count(*)::int ${fromPractice(rows)}) as ${sql.identifier(rows.collection)}`)
  const [row = {}] = await query<Record<string, number>>(req, sql`select ${sql.join(counts, sql`, `)}`)
  return row
}

/** «17 valoraciones», «4 pagos»... */
export async function listTrialRecords(req: PayloadRequest): Promise<string[]> {
  const counts = await countTrialRecords(req)
  return declared(req, 'practice')
    .flat()
    .flatMap(({ collection, listed }) => (listed ? { count: counts[collection] ?? 0, listed } : []))
    .sort((a, b) => a.listed[0] - b.listed[0])
    .map(({ count, listed: [, one, many] }) => counted(count, one, many))
}
