import { productReference } from '@/domain/catalogue/product'
import { garmentNumber } from '@/domain/garment/number'
import { formatEuros } from '@/domain/money'
import { FAILED } from '@/domain/valuation/state'
import { sql } from '@/platform/database/query'
import { type BookRule, sqlRule, valuation } from '@/shop/book-rule'

export const GARMENT_RULES: BookRule[] = [
  sqlRule<{ id: number; number: number; cost: number | null; share: number | null }>(
    'El coste de cada prenda es su parte de lo que se paga por su línea',
    sql`select id, number, cost, share from (
          select garments.id, number, cost_cents as cost,
            case when position < quantity
              then div(line.payout_cents, quantity) + (position < line.payout_cents % quantity)::int end as share
          from (select id, line_id, cost_cents, row_number() over (partition by line_id order by id) - 1 as position
                from garments where line_id is not null) garments
            join valuation_lines line on line.id = line_id join valuations on valuations.id = line.valuation_id) shared
        where share is null or cost is distinct from share`,
    ({ id, number, cost, share }) => {
      const stored = cost === null ? 'no tiene coste' : `tiene un coste de ${formatEuros(cost)}`
      const fault = share === null ? 'sobra en su línea' : `${stored}, y su parte es ${formatEuros(share)}`
      return `${valuation(number)}: la prenda ${garmentNumber(id)} ${fault}.`
    },
  ),
  sqlRule<{ id: number; number: number }>(
    'Solo son de la tienda las prendas de una oferta aceptada',
    sql`select garments.id, number from garments join valuations on valuations.id = valuation_id
        where case
          when state = 'anulada' then void_reason = 'oferta' and status not in ${FAILED}
          else line_id is null or status in ${FAILED} or owned <> (status = 'aceptada') or (owned and state = 'pendiente') end`,
    ({ id, number }) =>
      `${valuation(number)}: el estado de la prenda ${garmentNumber(id)} no es el de su oferta.`,
  ),
  sqlRule<{ id: number; garment: number | null }>(
    'Cada producto dice lo mismo que su prenda',
    sql`select product.id, garment.id as garment
        from products product left join garments garment on garment.id = product.garment_id
          cross join lateral (select case when type = 'outlet' then outlet_price_cents end as cents) outlet
        where (product.size::text, product.condition::text, product.brand, product.kind, sold is true, held is true,
               coalesce(outlet.cents, product.price_cents), case when outlet.cents is not null then product.price_cents end)
          is distinct from (garment.size::text, garment.condition::text, garment.brand, garment.kind, state = 'vendida',
               state = 'reservada', garment.price_cents, before_cents)
          or (active and state in ('pendiente', 'retirada', 'anulada'))`,
    ({ id, garment }) =>
      `El producto ${productReference(id)} ${garment ? `no coincide con la prenda ${garmentNumber(garment)}` : 'no tiene prenda'}.`,
  ),
]
