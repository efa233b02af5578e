import { signIn } from '../support/browser'
import { aLine, newBag } from './bags'
import { throttle, withBrowser } from './browser'
import { person } from './person'
import { byTurns, median, ms, report, times } from './report'
import { OWNER } from './shops'

const ROUNDS = { warmUp: 3, rounds: 15 }

async function saving(staff) {
  const bags = { 1: [], 80: [] }
  for (let nth = 0; nth < ROUNDS.warmUp + ROUNDS.rounds; nth += 1) {
    for (const line of [1, 80]) bags[line].push(await newBag(staff, 1, line - 1))
  }
  const add = (line) => () => staff.post(`/valuations/${bags[line].pop()}/lines`, aLine())
  return byTurns([add(1), add(80)], ROUNDS)
}

/** From the tap on a price to the frame after the one that has the new row. */
function untilShown(add) {
  const { document, MutationObserver, requestAnimationFrame } = globalThis
  const rows = document.querySelectorAll('tbody tr').length
  return new Promise((resolve) => {
    const start = performance.now()
    new MutationObserver((_, observer) => {
      if (document.querySelectorAll('tbody tr').length <= rows) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
    }).observe(document.body, { childList: true, subtree: true })
    add.click()
  })
}

async function showing(browser, server, staff) {
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1180, height: 820 } })
  await page.goto('/auth')
  await signIn(page, OWNER)
  await page.waitForURL(/\/cuenta/)
  await throttle(page, { latency: 300 })
  const taken = { 1: [], 80: [] }
  for (const line of Array.from({ length: 5 }, () => [1, 80]).flat()) {
    await page.goto(`/admin/valoraciones/${await newBag(staff, 1, line - 1)}`, { waitUntil: 'networkidle' })
    await page.getByRole('button', { name: /^PA1/ }).click()
    const price = page.getByRole('group', { name: 'Añadir con este precio' }).getByRole('button').first()
    const saved = page.waitForResponse(/\/lines$/)
    taken[line].push(await price.evaluate(untilShown))
    await saved
  }
  return [median(taken[1]), median(taken[80])]
}

export function lines({ large }) {
  return large.serving(async (server) => {
    const staff = await person(server).signIn(OWNER)
    const [first, last] = await saving(staff)
    const [firstShown, lastShown] = await withBrowser((browser) => showing(browser, server, staff))
    report(
      'A line, at scale 10',
      ['Line 1', 'Line 80', 'Target'],
      [
        ['Saved', ms(first), ms(last), `${times(last / first)}, at most 1.5 ×`, last <= 1.5 * first],
        [
          'On screen, 300 ms of delay',
          ms(firstShown),
          ms(lastShown),
          'within 100 ms',
          Math.max(firstShown, lastShown) <= 100,
        ],
      ],
    )
  })
}
