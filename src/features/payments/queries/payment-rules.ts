import { type Day, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { formatDocumentNumber } from '@/domain/payments/document'
import { BY_IMPORT } from '@/domain/valuation/names'
import { sql } from '@/platform/database/query'

import { type BookRule, sqlRule, valuation } from '@/shop/book-rule'

/** Payments from before this migration have no purchase document. */
const DOCUMENTS_BEGIN = '20261225_083621_payments_rules'

function paid(cents: number, day: Day): string {
  return `${formatEuros(cents)} el ${formatDay(day)}`
}

export const PAYMENT_RULES: BookRule[] = [
  sqlRule<{ number: number; offer: number; paid_on: Day | null; payments: number; cents: number; day: Day }>(
    'Cada valoración pagada tiene un solo pago, igual a su oferta',
    sql`select number, payout_cents as offer, paid_on, coalesce(live.count, 0) as payments, cents, day
        from valuations left join (
          select valuation_id, count(*), sum(amount_cents) as cents, max(date) as day
          from payments where voided_at is null group by valuation_id) live on valuation_id = valuations.id
        where (paid_on is not null or live.count > 0)
          and (live.count, cents, day) is distinct from (1, payout_cents, paid_on)`,
    ({ number, offer, paid_on, payments, cents, day }) => {
      const stored = paid_on ? `consta pagada con ${paid(offer, paid_on)}` : 'no consta como pagada'
      const found =
        ['no tiene ningún pago', `tiene un pago de ${payments > 0 ? paid(cents, day) : ''}`][payments] ??
        `tiene ${String(payments)} pagos`
      return `${valuation(number)}: ${stored}, pero ${found}.`
    },
  ),
  sqlRule<{ number: number }>(
    'Cada pago es del cliente de su valoración',
    sql`select number from payments join valuations on valuations.id = valuation_id
        where voided_at is null and payments.client_id <> valuations.client_id`,
    ({ number }) => `${valuation(number)}: su pago está a nombre de otro cliente.`,
  ),
  sqlRule<{ first: number; last: number }>(
    'La serie de documentos de compra no tiene huecos',
    sql`select previous + 1 as first, number - 1 as last
        from (select number, lag(number, 1, 0::numeric) over (order by number) as previous from purchase_documents) series
        where number > previous + 1`,
    ({ first, last }) =>
      first === last
        ? `Falta el documento ${formatDocumentNumber(first)}.`
        : `Faltan los documentos del ${formatDocumentNumber(first)} al ${formatDocumentNumber(last)}.`,
  ),
  // A series that has lost its last documents shows no gap.
  sqlRule<{ number: number; cents: number; day: Day }>(
    'Cada pago hecho aquí tiene su documento de compra',
    sql`select number, amount_cents as cents, payments.date as day
        from payments join valuations on valuations.id = valuation_id
        where marked_by <> ${BY_IMPORT}
          and payments.created_at > (select created_at from payload_migrations where name = ${DOCUMENTS_BEGIN})
          and not exists (select from purchase_documents where payment_id = payments.id)`,
    ({ number, cents, day }) => `${valuation(number)}: el pago de ${paid(cents, day)} no tiene documento.`,
  ),
  sqlRule<{ number: number; problem: string }>(
    'Cada documento de compra coincide con su pago',
    sql`select * from (
          select number, case
            when payments.id is null then case when retention <> 'stub' then 'no tiene pago' end
            when total_cents <> amount_cents then 'su total no es el de su pago'
            when purchase_documents.bonus_cents <> payments.bonus_cents then 'su bonificación no es la de su pago'
            when voided_on is null and voided_at is not null then 'sigue vigente, y su pago está anulado'
            when voided_on is not null and voided_at is null then 'está anulado, y su pago sigue vigente'
            when retention <> 'stub' and total_cents <> (
              select coalesce(sum((good ->> 'totalCents')::numeric), 0) from jsonb_array_elements(goods) good)
              then 'su total no es la suma de sus líneas'
            end as problem
          from purchase_documents left join payments on payments.id = payment_id) documents
        where problem is not null`,
    ({ number, problem }) => `Documento ${formatDocumentNumber(number)}: ${problem}.`,
  ),
]
