// What one heavy request does to whoever is at the counter. It adds clients and debts to the shop.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'

import sharp from 'sharp'

import { dayOf } from '@/domain/days'
import { batchPath } from '@/features/payments/paths'
import { downloadPath } from '@/features/spreadsheets/kinds'

import { aLine, newBag } from './bags'
import { person, photoForm } from './person'
import { byTurns, ms, report, timed, times } from './report'
import { OWNER } from './shops'

const CAPPED = { NODE_OPTIONS: '--max-old-space-size=400' }
const PAUSE_MS = 150
const PEAK_MB = 700
const IBAN = 'ES9121000418450200051332'

/** Linux keeps each process's highest resident size. What this returns gives it in MB, and starts it again. */
function peakMemoryOf({ pid }) {
  const server = `/proc/${execFileSync('ps', ['-o', 'pid=', '--ppid', String(pid)], { encoding: 'utf8' }).trim()}`
  return () => {
    const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`${server}/status`, 'utf8'))
    writeFileSync(`${server}/clear_refs`, '5')
    return (kibibytes * 1024) / 1e6
  }
}

/** Takes each step by turns until `work` ends, and gives the longest time of each. */
async function during(work, steps) {
  const worst = steps.map(() => 0)
  let working = true
  const outcome = work().finally(() => (working = false))
  const probing = async () => {
    do {
      for (const [nth, step] of steps.entries()) worst[nth] = Math.max(worst[nth], await timed(step))
      await pause(PAUSE_MS)
    } while (working)
  }
  const took = timed(() => outcome)
  const [answer, taken] = await Promise.all([outcome, took, probing()])
  return { answer, seconds: taken / 1000, worst }
}

/** The quickest thing that the counter does, and the commonest. */
function counterSteps(clerk) {
  let [bag, lines] = [0, 0]
  return [
    () => clerk.read('/api/clients?limit=30&sort=name&where[search][like]=ane', /"code":"C-/),
    async () => {
      if (lines++ % 100 === 0) bag = await newBag(clerk, 1, 0)
      else await clerk.post(`/valuations/${bag}/lines`, aLine())
    },
  ]
}

/** Of one colour, which is quick to make and takes as much memory to decode, and padded to a large photo's weight. */
async function photo(width, height, progressive) {
  const jpeg = await sharp({ create: { width, height, channels: 3, background: 'grey' } })
    .jpeg({ progressive, optimiseCoding: progressive })
    .toBuffer()
  return photoForm(Buffer.concat([jpeg], 15e6))
}

/** Each is a name, the request, and what must be true of its answer. */
async function heavyRequests(shop, server) {
  const owner = await person(server).signIn(OWNER)
  const count = async (table) => Number((await shop.rows(`select count(*) from ${table}`))[0].count)
  const list = async (slug) => {
    const least = await count(slug.replace('-', '_'))
    const isWhole = ({ text }) => {
      const { docs, totalDocs } = JSON.parse(text())
      return totalDocs >= least && new Set(docs.map(({ id }) => id)).size === totalDocs
    }
    return [`\`/api/${slug}?limit=0\``, () => owner.get(`/api/${slug}?limit=0`), isWhole]
  }
  const [plain108, progressive108, progressive48] = await Promise.all([
    photo(12_000, 9000, false),
    photo(12_000, 9000, true),
    photo(8000, 6000, true),
  ])
  const together = (length, work) => Promise.all(Array.from({ length }, (_, nth) => work(nth)))
  const families = await shop.rows(
    "select email from users where role = 'customer' order by id desc limit 28",
  )
  await shop.rows(
    `insert into clients (code, name, address, postcode, phone, contact, email, joined_on)
     select 'X' || n, name, address, postcode, phone, contact, 'copia' || n || '@example.com', joined_on
     from generate_series(1, $1::int) as n join clients on id = 1 + n % 4000`,
    [25_000 - (await count('clients'))],
  )

  return [
    [
      'The list of clients with `limit=5000`',
      () => owner.get('/admin/collections/clients?limit=5000'),
      ({ text }) => text().includes('row-100"'),
    ],
    [
      'XLSX of 25,000 clients',
      () => owner.get(downloadPath('clients', 'export', 'xlsx')),
      ({ text }) => text().startsWith('PK') && text().length > 500_000,
    ],
    [
      '28 sign-ins at once',
      () => together(28, (nth) => person(server).signIn({ ...families[nth], password: shop.familyPassword })),
      (people) => people.length === 28,
    ],
    ['A JPEG of 108 megapixels', () => owner.upload(plain108), ({ width }) => width === 1600],
    [
      'The same, progressive: refused',
      () => owner.upload(progressive108).catch((error) => error),
      ({ message }) => message?.endsWith('400'),
    ],
    [
      'Ten progressive ones of 48 at once',
      () => together(10, () => owner.upload(progressive48)),
      (photos) => photos.every(({ width }) => width === 1600),
    ],
    await list('valuations'),
    await list('valuation-lines'),
  ]
}

/** Accepted valuations as an import stores them, each of a client of its own. */
function addDebts(shop, method, firstClient) {
  return shop.rows(
    `insert into valuations (number, link_token, client_id, date, settled_on, payment_method, iban, account_holder,
       imported, status, offer_version, received_count, accepted_count, payout_cents, net_factor_bp)
     select 900000 + n, md5(n::text), n, $2, $2, $3, $4, 'Titular de Prueba', true, 'aceptada', 1, 3, 3, 1000, 7900
     from generate_series($1::int, $1::int + 199) as n returning id`,
    [firstClient, dayOf(new Date()), method, IBAN],
  )
}

async function cashDuringBatch(shop, server, clerk) {
  const [transfers, cash] = [await addDebts(shop, 'transferencia', 1), await addDebts(shop, 'efectivo', 201)]
  const owner = await person(server).signIn(OWNER)
  const today = dayOf(new Date())
  const pay = () => {
    const { id } = cash.pop()
    return clerk.act('payAction', `/admin/valoraciones/${id}`, {
      id,
      version: 1,
      method: 'efectivo',
      iban: IBAN,
    })
  }
  const batch = {
    uid: randomUUID(),
    executeOn: today,
    transfers: transfers.map(({ id }) => ({ id, version: 1, iban: IBAN })),
  }
  await owner.act('createBatchAction', '/admin/pagos', batch)
  const [{ id }] = await shop.rows('select id from bank_batches where uid = $1', [batch.uid])
  const [idle] = await byTurns([pay], { warmUp: 2, rounds: 5 })
  const confirm = () => owner.act('confirmBatchAction', batchPath(id), { id, paidOn: today })
  return { idle, ...(await during(confirm, [pay])) }
}

export function stalls({ large }) {
  return large.serving(async (server) => {
    const clerk = await person(server).signIn(OWNER)
    const requests = await heavyRequests(large, server)
    const steps = counterSteps(clerk)
    await clerk.get('/admin/collections/clients')
    const idle = await byTurns(steps, { warmUp: 10, rounds: 15 })
    const peakMemory = peakMemoryOf(server)
    const mb = (value) => `${value.toFixed(0)} MB`

    const rows = [['Nothing: the median', '', ...idle.map(ms), mb(peakMemory()), true]]
    for (const [name, request, isRight] of requests) {
      const { answer, seconds, worst } = await during(request, steps)
      const peak = peakMemory()
      if (!isRight(answer)) throw new Error(`${name} gave the wrong answer`)
      const ratios = worst.map((wait, nth) => wait / idle[nth])
      const waits = worst.map((wait, nth) => `${ms(wait)}, ${times(ratios[nth])}`)
      rows.push([
        name,
        `${seconds.toFixed(1)} s`,
        ...waits,
        mb(peak),
        Math.max(...ratios) <= 10 && peak < PEAK_MB,
      ])
    }
    report(
      'During',
      ['Takes', 'Client search, at most 10 ×', 'A line, at most 10 ×', `Peak, under ${PEAK_MB} MB`],
      rows,
    )

    const batch = await cashDuringBatch(large, server, clerk)
    const [wait] = batch.worst
    report(
      'During',
      ['Takes', 'A cash payment, idle', 'Its worst, at most 2 s', 'Peak'],
      [
        [
          'Confirming a batch of 200',
          `${batch.seconds.toFixed(1)} s`,
          ms(batch.idle),
          ms(wait),
          mb(peakMemory()),
          wait <= 2000,
        ],
      ],
    )
  }, CAPPED)
}
