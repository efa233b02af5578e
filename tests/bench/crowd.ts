import { execFileSync } from 'node:child_process'
import { setTimeout as pause } from 'node:timers/promises'

import { seededRandom } from '@/features/sample-data/use-cases/bulk/seeded-random'

import { aLine, newBag } from './bags'
import { person } from './person'
import { median, ms, percentile, report, times } from './report'
import { OWNER } from './shops'

/** For the server to compile its code and fill its caches. Its answers are not timed. */
const WARM_UP_MS = 60_000
const CROWD = { visitors: 30, families: 15, staff: 5 }
const PUBLIC = ['/', '/novedades', '/novedades?talla=3-6', '/outlet', '/vende-tu-ropa', '/contacto']

/** The largest process of the server's group, in MB. */
function residentMemory({ pid }) {
  const processes = execFileSync('ps', ['-A', '-o', 'pgid=,rss='], { encoding: 'utf8' }).trim().split('\n')
  const sizes = processes
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([group]) => group === pid)
  return Math.max(...sizes.map(([, kibibytes]) => (kibibytes * 1024) / 1e6))
}

/** Each of these gives a person's next steps, for ever. */
function* visitor(me, products, { pick }) {
  for (;;) {
    yield () => me.read(pick(PUBLIC), /<main/)
    yield () => me.read(`/prenda/${pick(products).id}`, /<main/)
  }
}

function* family(me, { offers, valuation }, { accepted }) {
  for (;;) {
    yield () => me.read('/cuenta', /Tu impacto/)
    yield () => me.read('/cuenta?section=valoraciones', /VAL-/)
    const id = offers.shift()
    const page = `/cuenta/valoracion/${id ?? valuation}`
    yield () => me.read(page, /VAL-/)
    if (!id) continue
    yield () => me.act('answerOfferAction', page, { id, version: 1, answer: 'accept' })
    yield () => me.act('chooseMethodAction', page, { id, method: 'efectivo' })
    accepted.push(id)
  }
}

function* clerk(me, { households, accepted, counts }, { pick }) {
  const act = (name, input) => me.act(name, `/admin/valoraciones/${input.id}`, input)
  for (;;) {
    const household = pick(households)
    let id
    yield () => me.read('/admin', /Hoy/)
    yield () => me.read(`/admin/valoraciones?q=${household.phone}`, /Ver Detalle/)
    yield async () => (id = await newBag(me, household.id, 0))
    yield () => me.read(`/admin/valoraciones/${id}`, /Añadir Línea/)
    for (let line = 0; line < 8; line += 1) yield () => me.post(`/valuations/${id}/lines`, aLine())
    yield () => act('sendOfferAction', { id }).then(() => household.offers.push(id))
    yield () => me.read('/admin/pagos', /Pagos/)
    for (const owed of accepted.splice(0)) {
      const seen = { id: owed, version: 1, method: 'efectivo', iban: null }
      yield () => act('markPaidAction', seen).then(() => (counts.paid += 1))
    }
  }
}

async function gather(shop, server) {
  const products = await shop.rows('select id from products where active and not sold')
  const households = (
    await shop.rows(`select c.id, c.email, c.phone, max(v.id) as valuation from clients c join valuations v on v.client_id = c.id
      where c.account_id is not null group by c.id order by c.id desc limit ${CROWD.families}`)
  ).map((row) => ({ ...row, offers: [] }))
  const world = { households, accepted: [], counts: { paid: 0 } }
  const people = []
  for (let nth = 0; nth < CROWD.visitors; nth += 1)
    people.push(visitor(person(server), products, seededRandom(`visitor ${nth}`)))
  for (const household of households) {
    const me = await person(server).signIn({ email: household.email, password: shop.familyPassword })
    people.push(family(me, household, world))
  }
  for (let nth = 0; nth < CROWD.staff; nth += 1)
    people.push(clerk(await person(server).signIn(OWNER), world, seededRandom(`clerk ${nth}`)))
  return { people, counts: world.counts }
}

async function rush(shop, server, minutes) {
  const { people, counts } = await gather(shop, server)
  const [errors, taken, memory] = [[], [], []]
  const warm = performance.now() + WARM_UP_MS
  const end = warm + minutes * 60_000
  const sampling = setInterval(() => memory.push(residentMemory(server)), 1000)
  await Promise.all(
    people.map(async (steps, nth) => {
      const { between } = seededRandom(`pauses ${nth}`)
      for (const step of steps) {
        await pause(between(500, 1500))
        const start = performance.now()
        if (start > end) return
        await step().catch((error) => errors.push(error.message))
        if (start > warm) taken.push(performance.now() - start)
      }
    }),
  )
  clearInterval(sampling)
  return { errors, taken, memory, ...counts }
}

const waits = (taken) => `median ${ms(median(taken))}, 95th percentile ${ms(percentile(taken, 0.95))}`

/** For one minute and not two, since its memory is not in question. */
async function lastReleaseRow(shop, ours) {
  const { errors, taken } = await shop.serving((server) => rush(shop, server, 1))
  if (errors.length > 0) throw new Error(`The last release failed: ${errors[0]}`)
  const holds = percentile(ours, 0.95) <= percentile(taken, 0.95)
  return ['Waits, last release', waits(taken), 'our 95th percentile is no longer', holds]
}

export async function crowd({ large, last }) {
  const { errors, taken, memory, paid } = await large.serving((server) => rush(large, server, 2))
  for (const message of new Set(errors)) console.error(message)
  const books = await large.command('check').then(
    () => 'passes',
    (error) => error.message,
  )
  const halves = [0, 1, 2, 3, 4, 5].map((nth) =>
    median(memory.slice((memory.length * nth) / 6, (memory.length * (nth + 1)) / 6)),
  )
  const mb = (value) => `${value.toFixed(0)} MB`
  const spread = percentile(taken, 0.95) / median(taken)
  const peak = Math.max(...memory)
  report(
    '50 people, warm-up and two minutes',
    ['Measured', 'Target'],
    [
      ['Errors', errors.length, 'none', errors.length === 0],
      ['Waits', `${waits(taken)}: ${times(spread)}, in ${taken.length} requests`, 'at most 6 ×', spread <= 6],
      ...(last ? [await lastReleaseRow(last.large, taken)] : []),
      [
        '`shop check` afterwards',
        `${books}, with ${paid} bags valued, accepted and paid meanwhile`,
        'passes',
        books === 'passes' && paid > 0,
      ],
      ['Server memory, peak', mb(peak), 'under 700 MB', peak < 700],
      [
        'Server memory, each 30 s',
        halves.map(mb).join(', '),
        'the last within 5 % of the third',
        halves[5] <= 1.05 * halves[2],
      ],
    ],
  )
}
