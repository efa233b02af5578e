import { formatEuros } from '@/domain/money'
import { counted, garments } from '@/domain/text'
import { sql } from '@/platform/database/query'

import { type BookRule, sqlRule, valuation } from '@/shop/book-rule'

type Totals = [lines: number, quantity: number, gross: number, net: number, payout: number]

function totals([lines, quantity, gross, net, payout]: Totals): string {
  const amounts = `${formatEuros(gross)} con IVA, ${formatEuros(net)} sin IVA y ${formatEuros(payout)} a pagar`
  return `${counted(lines, 'línea', 'líneas')}, ${garments(quantity)}, ${amounts}`
}

export const VALUATION_RULES: BookRule[] = [
  sqlRule<{ number: number; stored: Totals; summed: Totals }>(
    'Los totales de cada valoración son la suma de sus líneas',
    sql`select * from (
          select number, array[line_count, accepted_count, gross_cents, net_cents, payout_cents] as stored,
            coalesce(lines.totals, '{0,0,0,0,0}') as summed
          from valuations left join (
            select valuation_id,
              array[count(*), sum(quantity), sum(gross_cents), sum(net_cents), sum(payout_cents)] as totals
            from valuation_lines group by valuation_id) lines on valuation_id = valuations.id
          where not (imported and line_count = 0 and lines.totals is null)) compared
        where stored <> summed`,
    ({ number, stored, summed }) =>
      `${valuation(number)}: tiene guardado ${totals(stored)}, pero sus líneas suman ${totals(summed)}.`,
  ),
  sqlRule<{ number: number; code: string; price: number }>(
    'Los importes de cada línea salen de su precio',
    sql`select number, code, price_cents as price
        from valuation_lines line join valuations on valuations.id = valuation_id
        where line.gross_cents <> price_cents * quantity
          or line.net_cents <> round(line.gross_cents * net_factor_bp * 0.0001)
          or line.payout_cents <> round(line.net_cents * cost_bp * 0.0001)`,
    ({ number, code, price }) =>
      `${valuation(number)}: la línea ${code} de ${formatEuros(price)} está mal calculada.`,
  ),
  sqlRule<{ name: string; times: number }>(
    'Ningún número de valoración, cliente o documento se repite',
    sql`select name, count(*) as times from (
          select 'El número de valoración ' || number as name from valuations
          union all select 'El código de cliente ' || code from clients
          union all select 'El número de documento ' || number from purchase_documents) names
        group by name having count(*) > 1`,
    ({ name, times }) => `${name} está ${String(times)} veces.`,
  ),
]
