import type { PayloadRequest } from 'payload'

import { counted } from '@/domain/text'
import { PHOTO_FILES, photoFilesOnDisk } from '@/features/photos/photo-files'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { BATCH_RULES } from './batch-rules'
import { PAYMENT_RULES } from './payment-rules'
import { type BookRule, type Faults, SHOWN } from './rule'
import { VALUATION_RULES } from './valuation-rules'

const photosPresent: BookRule = {
  title: 'Todas las fotos están en el disco',
  async find(req) {
    const files = await query<{ id: number; name: string }>(req, sql.raw(`${PHOTO_FILES} order by id, name`))
    const onDisk = new Set(await photoFilesOnDisk())
    const missing = files.filter(({ name }) => !onDisk.has(name))
    const shown = missing
      .slice(0, SHOWN)
      .map(({ id, name }) => `Foto ${String(id)}: falta el archivo ${name}.`)
    return { count: missing.length, shown }
  },
}

export const BOOK_RULES = [...VALUATION_RULES, ...PAYMENT_RULES, ...BATCH_RULES, photosPresent]

export interface Verdict extends Faults {
  title: string
}

/** Each rule is a single statement, so a shop that is being written to never seems half way through a change. */
export function checkBooks(outer: PayloadRequest): Promise<Verdict[]> {
  return inTransaction(outer, async (req) => {
    await query(req, sql`set transaction read only; set local statement_timeout = 0`)
    const verdicts: Verdict[] = []
    for (const { title, find } of BOOK_RULES) verdicts.push({ title, ...(await find(req)) })
    return verdicts
  })
}

export function countFaults(verdicts: Verdict[]): number {
  return verdicts.reduce((sum, { count }) => sum + count, 0)
}

export function describeVerdicts(verdicts: Verdict[]): string {
  const lines = verdicts.flatMap(({ title, count, shown }) => [
    `${count === 0 ? 'Bien' : 'MAL '}  ${title}`,
    ...shown.map((fault) => `      - ${fault}`),
    ...(count > shown.length ? [`      - Y ${String(count - shown.length)} más.`] : []),
  ])
  const faults = countFaults(verdicts)
  const summary = faults === 0 ? 'Todo cuadra.' : `No cuadra: ${counted(faults, 'fallo', 'fallos')}.`
  return [...lines, '', summary].join('\n')
}
