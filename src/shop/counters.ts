import type { PayloadRequest } from 'payload'

import { formatClientCode } from '@/domain/client'
import { MAX_NUMBER } from '@/domain/numbering'

import { query, sql } from '@/platform/database/query'

/** Each counter is a row, made by a migration, named after the collection that it numbers. */
export type CounterId = 'valuations' | 'clients'

export async function isNumberUsed(
  req: PayloadRequest,
  counter: CounterId,
  number: number,
): Promise<boolean> {
  const code = formatClientCode(number)
  const used = await query(
    req,
    counter === 'valuations'
      ? sql`select 1 from valuations where number = ${number}`
      : sql`select 1 from clients where code = ${code} or string_to_array(former_codes, ' ') @> array[${code}::text]`,
  )
  return used.length > 0
}

/** The numbers of deleted records. A receipt or a label may still carry one, so it is never given again. */
export async function retiredNumbers(req: PayloadRequest, counter: CounterId): Promise<number[]> {
  const rows = await query<{ number: number }>(
    req,
    sql`select number from retired_numbers where counter = ${counter}`,
  )
  return rows.map(({ number }) => number)
}

export async function retireNumber(req: PayloadRequest, counter: CounterId, number: number): Promise<void> {
  await query(req, sql`insert into retired_numbers values (${counter}, ${number}) on conflict do nothing`)
}

/** The number that would be taken now. Only `takeNumber` makes it anyone's. */
export async function peekNumber(req: PayloadRequest, counter: CounterId): Promise<number> {
  const [row] = await query<{ next: number }>(req, sql`select next::int from counters where id = ${counter}`)
  if (!row) throw new Error(`The ${counter} counter is missing`)
  const retired = await retiredNumbers(req, counter)
  let number = row.next
  while (retired.includes(number) || (await isNumberUsed(req, counter, number))) number += 1
  return number
}

export async function lockCounter(req: PayloadRequest, counter: CounterId): Promise<void> {
  await query(req, sql`select 1 from counters where id = ${counter} for update`)
}

/** The counter stays locked until the transaction ends, and a rollback gives the number back. */
export async function takeNumber(req: PayloadRequest, counter: CounterId): Promise<number> {
  await lockCounter(req, counter)
  const number = await peekNumber(req, counter)
  await query(req, sql`update counters set next = ${number + 1} where id = ${counter}`)
  return number
}

/** As `takeNumber` would give them one by one, without a query for each. */
export async function takeClientCodes(req: PayloadRequest, count: number): Promise<string[]> {
  await lockCounter(req, 'clients')
  const rows = await query<{ code: string }>(
    req,
    sql`select unnest(string_to_array(concat_ws(' ', code, former_codes), ' ')) as code from clients`,
  )
  const retired = await retiredNumbers(req, 'clients')
  const used = new Set([...rows.map(({ code }) => code), ...retired.map(formatClientCode)])
  const codes: string[] = []
  let next = await peekNumber(req, 'clients')
  while (codes.length < count) {
    const code = formatClientCode(next++)
    if (!used.has(code)) codes.push(code)
  }
  await query(req, sql`update counters set next = ${next} where id = 'clients'`)
  return codes
}

/** For records that bring their own numbers. It also holds once a trial ends and its counters go back. */
export async function advanceCounter(req: PayloadRequest, counter: CounterId, used: number[]): Promise<void> {
  const next = Math.min(used.reduce((highest, number) => Math.max(highest, number), 0) + 1, MAX_NUMBER)
  await query(
    req,
    sql`update counters set next = greatest(next, ${next}),
          before_trial = case when before_trial < ${next} then ${next} else before_trial end
        where id = ${counter}`,
  )
}
