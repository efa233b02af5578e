import type { PayloadRequest } from 'payload'

import { counted } from '@/domain/text'
import { query, sql } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import type { Faults } from './book-rule'
import { declared } from './feature'

export interface Verdict extends Faults {
  title: string
}

/** Each rule is a single statement, so a shop that is being written to never seems half way through a change. */
export function checkBooks(outer: PayloadRequest): Promise<Verdict[]> {
  return inTransaction(outer, async (req) => {
    await query(req, sql`set transaction read only; set local statement_timeout = 0`)
    const verdicts: Verdict[] = []
    for (const { title, find } of declared(req, 'bookRules').flat())
      verdicts.push({ title, ...(await find(req)) })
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
