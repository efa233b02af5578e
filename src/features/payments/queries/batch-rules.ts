import { formatEuros } from '@/domain/money'
import { counted } from '@/domain/text'
import { sql } from '@/platform/database/query'

import { type BookRule, sqlRule, valuation } from '@/shop/book-rule'

function transfers([count, cents]: [number, number]): string {
  return `${counted(count, 'transferencia', 'transferencias')} por ${formatEuros(cents)}`
}

export const BATCH_RULES: BookRule[] = [
  sqlRule<{ id: number; stored: [number, number]; summed: [number, number] }>(
    'Cada remesa es la suma de sus transferencias',
    sql`select * from (
          select batch.id, array[transfer_count, total_cents] as stored,
            array[count(transfer.id), coalesce(sum(amount_cents), 0)] as summed
          from bank_batches batch left join bank_transfers transfer on batch_id = batch.id
          group by batch.id) compared
        where stored <> summed`,
    ({ id, stored, summed }) =>
      `Remesa ${String(id)}: tiene guardado ${transfers(stored)}, pero lleva ${transfers(summed)}.`,
  ),
  sqlRule<{ number: number; problem: string }>(
    'Lo que espera en una remesa abierta está marcado, y por el importe de su oferta',
    sql`select * from (
          select number, case
            when batch.id is null then 'consta en una remesa, pero no está en ninguna'
            when batch.status <> 'abierta' then 'sigue retenida por la remesa ' || batch.id || ', ya cerrada'
            when not (live and in_bank_batch) then 'está en la remesa ' || batch.id || ', pero no consta'
            when amount_cents <> payout_cents then 'su transferencia no es por el importe de su oferta'
            end as problem
          from valuations left join (
            bank_transfers join bank_batches batch on batch.id = batch_id and (live or batch.status = 'abierta')
          ) on valuation_id = valuations.id
          where in_bank_batch or batch.id is not null) waiting
        where problem is not null`,
    ({ number, problem }) => `${valuation(number)}: ${problem}.`,
  ),
]
