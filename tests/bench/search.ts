import { person } from './person'
import { byTurns, ms, report, times } from './report'
import { emptyShop } from './shops'

const SEARCHES = ['q=pantalones+talla+86', 'q=rayas&orden=precio', 'talla=6-9&tipo=body', 'orden=precio']

/** Ten years of 40 a week. */
const SOLD = 20_000

/** Each search fills most of its first page in both shops, so that only the finding differs. */
function stock(shop, onSale) {
  return shop.rows(
    `insert into products (name, kind, brand, size, condition, type, price_cents, publish_on, sold, search)
     select name, kind, brand, size, 'bueno', 'novedad', 200 + nth * 37 % 1800,
            to_char(current_date - 1 - nth / 6, 'YYYY-MM-DD'), nth > $1,
            lower(translate(concat_ws(' ', name, brand, size, kind), 'ó', 'o'))
     from generate_series(1, $1::int + ${SOLD}) as nth,
          lateral (select (array['Body', 'Pantalón', 'Body', 'Pantalón', 'Abrigo', 'Peto', 'Vestido'])[1 + nth % 7] as kind,
                          'Marca ' || chr(65 + nth % 23) || chr(97 + nth % 3) as brand,
                          (enum_range(null::enum_products_size))[1 + nth % 8] as size) as drawn,
          lateral (select kind || (array[' de rayas', ' de lunares', ' de punto', ' liso', ' azul'])[1 + nth % 5] as name) as named`,
    [onSale],
  )
}

async function measure(servers) {
  const visitors = servers.map(person)
  const rows = []
  for (const query of SEARCHES) {
    const path = `/prendas?${query}`
    for (const visitor of visitors) await visitor.read(path, /(href="\/prenda\/\d[^]*?){20}/)
    const [few, many] = await byTurns(visitors.map((visitor) => () => visitor.get(path)))
    rows.push([`\`${path}\``, ms(few), ms(many), times(many / few), many <= 1.5 * few])
  }
  report('A search', ['300 on sale', '3,000 on sale', 'At most 1.5 ×'], rows)
}

export async function search() {
  const [few, many] = [await emptyShop(), await emptyShop()]
  try {
    await few.serving((one) =>
      many.serving(async (other) => {
        await Promise.all([stock(few, 300), stock(many, 3000)])
        for (const shop of [few, many]) await shop.rows('vacuum analyze products')
        await measure([one, other])
      }),
    )
  } finally {
    for (const shop of [few, many]) await shop.discard()
  }
}
