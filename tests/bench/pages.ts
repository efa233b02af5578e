import { randomUUID } from 'node:crypto'

import { person } from './person'
import { atMost, byTurns, report, times } from './report'
import { AS_BASELINE, servingAll } from './shops'

const PATHS = ['/', '/novedades']

/** On one connection: with more, Next would answer several requests of the baseline from one render. */
async function perSecond(visitor, path, seconds) {
  const end = performance.now() + seconds * 1000
  let answered = 0
  for (; performance.now() < end; answered += 1) await visitor.get(path)
  return answered / seconds
}

async function rates(server) {
  const visitor = person(server)
  const measured = []
  for (const path of PATHS) {
    await visitor.read(path, /Peto|Body|Pijama/)
    await perSecond(visitor, path, 2)
    measured.push(await perSecond(visitor, path, 4))
  }
  return measured
}

const LINKS = {
  '/novedades': () => '/novedades',
  '/novedades?utm_source=ig&fbclid=…': () => `/novedades?utm_source=ig&fbclid=${randomUUID()}`,
  '/novedades?talla=3-6': () => '/novedades?talla=3-6',
  '/prendas?talla=3-6': () => '/prendas?talla=3-6',
}

/** Short turns, so that the machine's other work and the cache's minute fall on all the links alike. */
async function linkRates(server, requests, links) {
  const visitor = person(server)
  const turns = links.map((link) => async () => {
    for (let nth = 0; nth < requests; nth += 1) await visitor.get(link())
  })
  return (await byTurns(turns, { warmUp: 3 })).map((taken) => (requests * 1000) / taken)
}

async function links([server, lastServer]) {
  const ours = await linkRates(server, 200, Object.values(LINKS))
  const [plain] = ours
  // A release may have no `/prendas`.
  const last = lastServer ? await linkRates(lastServer, 10, Object.values(LINKS).slice(0, -1)) : []
  report(
    'Requests a second',
    ['Last release', 'Now', 'At least 0.8 × the plain one'],
    Object.keys(LINKS).map((link, nth) => {
      const rate = ours[nth]
      return [
        `\`${link}\``,
        last[nth]?.toFixed(0) ?? '',
        rate.toFixed(0),
        times(rate / plain),
        rate >= 0.8 * plain,
      ]
    }),
  )
}

const FIRST_RENDERS = { warmUp: 60, rounds: 41 }

/** Opens at each call the page of a product that nobody has opened. Few are on sale, so the sold ones warm it up. */
async function unseenProducts(shop, server) {
  const products = await shop.rows(
    `(select id from products where active and sold order by id desc limit $1) union all
     (select id from products where active and not sold order by id limit $2)`,
    [FIRST_RENDERS.warmUp, FIRST_RENDERS.rounds],
  )
  const visitor = person(server)
  return () => visitor.read(`/prenda/${products.shift().id}`, /SoldOut|InStoreOnly|Reserved/)
}

async function firstRender(shops, servers) {
  const works = await Promise.all(shops.map((shop, nth) => unseenProducts(shop, servers[nth])))
  const [ours, last] = await byTurns(works, FIRST_RENDERS)
  report('First render', ['Last release', 'Now', 'Target'], [atMost(0.5, "A product's page", ours, last)])
}

export async function pages({ large, last }) {
  const rendered = await large.serving(rates, AS_BASELINE)
  const shops = last ? [large, last.large] : [large]
  const cached = await servingAll(shops, async (servers) => {
    await links(servers)
    if (last) await firstRender(shops, servers)
    return rates(servers[0])
  })
  report(
    'Requests a second',
    ['Rendered each time', 'As served', 'At least 5 ×'],
    PATHS.map((path, nth) => {
      const [baseline, ours] = [rendered[nth], cached[nth]]
      return [path, baseline.toFixed(0), ours.toFixed(0), times(ours / baseline), ours >= 5 * baseline]
    }),
  )
}
