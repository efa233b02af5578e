import { person } from './person'
import { byTurns, ms, report, times } from './report'
import { AS_BASELINE, OWNER } from './shops'

/** Records that are alike at either scale: a family with three bags, and a paid bag of theirs with about 20 lines. */
async function subject(shop, server) {
  const [found] = await shop.rows(`
    select v.id, v.number, c.name, c.email, c.phone from valuations v join clients c on c.id = v.client_id
    where c.account_id is not null and v.paid_on is not null
      and (select count(*) from valuations where client_id = c.id) = 3
    order by abs(v.line_count - 20), v.id desc limit 1`)
  return {
    ...found,
    staff: await person(server).signIn(OWNER),
    family: await person(server).signIn({ email: found.email, password: shop.familyPassword }),
  }
}

const SCREENS = {
  '«Hoy»': (s) => s.staff.read('/admin', /VAL-|#\d/),
  'Valuation list': (s) => s.staff.read('/admin/valoraciones', /Ver Detalle/),
  'Valuation list, paid only': (s) => s.staff.read('/admin/valoraciones?estado=pagada', /Ver Detalle/),
  'Valuation search, by a common name': (s) => s.staff.read('/admin/valoraciones?q=ane', /Ver Detalle/),
  'Valuation search, by phone': (s) => s.staff.read(`/admin/valoraciones?q=${s.phone}`, /Ver Detalle/),
  'Valuation search, by number': (s) => s.staff.read(`/admin/valoraciones?q=${s.number}`, /Ver Detalle/),
  'Client search, in the list': (s) =>
    s.staff.read('/admin/collections/clients?depth=1&limit=10&search=ane', /Ver Ficha/),
  'Client search, at the counter': (s) =>
    s.staff.read(`/api/clients?limit=30&sort=name&where[search][like]=ane`, /"code":"C-/),
  'Valuation detail': (s) => s.staff.read(`/admin/valoraciones/${s.id}`, /Historial/),
  Payments: (s) => s.staff.read('/admin/pagos', /Pagos/),
  'Garment list': (s) => s.staff.read('/admin/prendas', /G\d{7}/),
  'Garment list, sold': (s) => s.staff.read('/admin/prendas?ver=vendidas', /G\d{7}/),
  'Garment search': (s) => s.staff.read('/admin/prendas?q=pijama', /G\d{7}/),
  "A year's report": (s) => s.staff.read('/admin/informes', /Por marca/),
  'Account: impact': (s) => s.family.read('/cuenta', /Tu impacto/),
  'Account: valuations': (s) => s.family.read('/cuenta?section=valoraciones', /VAL-/),
  'Account: one valuation': (s) => s.family.read(`/cuenta/valoracion/${s.id}`, /VAL-/),
}

async function againstScale(small, large) {
  const rows = []
  for (const [name, open] of Object.entries(SCREENS)) {
    const [one, ten] = await byTurns([() => open(small), () => open(large)])
    rows.push([name, ms(one), ms(ten), times(ten / one), ten <= 1.5 * one])
  }
  report('Screen', ['Scale 1', 'Scale 10', 'At most 1.5 ×'], rows)
}

async function againstPayload(server) {
  const staff = await person(server).signIn(OWNER)
  const [generated, ours] = await byTurns([
    () => staff.read('/admin/collections/valuations?depth=1&limit=25', /row-25/),
    () => staff.read('/admin/valoraciones', /Ver Detalle/),
  ])
  report(
    'List at scale 10',
    ["Payload's", 'Ours', 'At most 1 ×'],
    [
      [
        '25 valuations, the same columns',
        ms(generated),
        ms(ours),
        times(ours / generated),
        ours <= generated,
      ],
    ],
  )
}

export async function screens({ small, large }) {
  await small.serving((one) =>
    large.serving(async (ten) => againstScale(await subject(small, one), await subject(large, ten))),
  )
  await large.serving(againstPayload, AS_BASELINE)
}
