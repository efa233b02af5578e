import { formatEuros } from '@/domain/money'
import { BY_IMPORT } from '@/domain/valuation/names'
import { sql } from '@/platform/database/query'
import { type BookRule, sqlRule, valuation } from '@/shop/book-rule'

export const CREDIT_RULES: BookRule[] = [
  sqlRule<{ code: string; cents: number }>(
    'Ningún vale tiene saldo negativo',
    sql`select code, sum(amount_cents) as cents from credit_entries join clients on clients.id = client_id
        group by code having sum(amount_cents) < 0`,
    ({ code, cents }) => `Cliente ${code}: su vale tiene un saldo de ${formatEuros(cents)}.`,
  ),
  sqlRule<{ number: number; due: number; given: number }>(
    'Cada pago con vale ha dado a su cliente el importe y la bonificación',
    sql`select * from (
          select number,
            case when voided_at is null and p.payment_method = 'vale' then p.amount_cents + p.bonus_cents else 0 end as due,
            coalesce(e.amount_cents, 0) + coalesce(undoing.amount_cents, 0) as given
          from payments p join valuations on valuations.id = valuation_id
            left join credit_entries e on e.payment_id = p.id and e.client_id = p.client_id
            left join credit_entries undoing on undoing.undoes_id = e.id
          where marked_by <> ${BY_IMPORT}) paid
        where due <> given`,
    ({ number, due, given }) =>
      `${valuation(number)}: su pago debía dar ${formatEuros(due)} en vale, y ha dado ${formatEuros(given)}.`,
  ),
  sqlRule<{ id: number }>(
    'Cada anulación de un vale es igual y contraria a lo que anula',
    sql`select e.id from credit_entries e join credit_entries original on original.id = e.undoes_id
        where (e.client_id, e.amount_cents) <> (original.client_id, -original.amount_cents)`,
    ({ id }) => `Movimiento ${String(id)}: no coincide con el que anula.`,
  ),
]
