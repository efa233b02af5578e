import { gzipSync } from 'node:zlib'

import { ABOUT_LINKS, BUY_LINKS, LEGAL_LINKS } from '@/features/website/site/navigation'

import { throttle, withBrowser } from './browser'
import { person } from './person'
import { usePhotographs } from './photographs'
import { median, report } from './report'

const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true }
const VISITS = 3

function readVitals() {
  const entries = {}
  for (const type of ['largest-contentful-paint', 'layout-shift']) {
    const observer = new PerformanceObserver(() => undefined)
    observer.observe({ type, buffered: true })
    entries[type] = observer.takeRecords()
  }
  const [sharpPhoto] = performance.getEntriesByName(document.querySelector('img + img')?.currentSrc)
  return {
    sharp: (sharpPhoto?.responseEnd ?? 0) / 1000,
    lcp: entries['largest-contentful-paint'].at(-1).startTime / 1000,
    cls: entries['layout-shift'].reduce((sum, { value }) => sum + value, 0),
  }
}

/** A first visit, with nothing in the browser's cache. */
async function visit(browser, url) {
  const page = await browser.newPage(PHONE)
  await throttle(page, { latency: 150, megabits: 1.6, cpu: 4 })
  const scripts = []
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response))
  await page.goto(url, { waitUntil: 'networkidle' })
  const vitals = await page.evaluate(readVitals)
  const bodies = await Promise.all(scripts.map((script) => script.body()))
  await page.close()
  return { ...vitals, kilobytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000 }
}

async function measure(browser, server, path) {
  await person(server).get(path)
  const visits = []
  while (visits.length < VISITS) visits.push(await visit(browser, server.url + path))
  const worst = (key) => Math.max(...visits.map((each) => each[key]))
  const [lcp, cls, kilobytes] = [median(visits.map((each) => each.lcp)), worst('cls'), worst('kilobytes')]
  const sharp = median(visits.map((each) => each.sharp))
  const holds = lcp <= 1.5 && cls === 0 && kilobytes <= 165
  return [
    path,
    `${lcp.toFixed(2)} s`,
    sharp > 0 ? `${sharp.toFixed(2)} s` : '',
    cls === 0 ? '0' : cls.toPrecision(2),
    `${kilobytes.toFixed(0)} KB`,
    holds,
  ]
}

export function phone({ large }) {
  return large.serving(async (server) => {
    const bytes = await usePhotographs(large, server)
    console.log(`\nEach product's photo weighs up to ${(bytes / 1000).toFixed(0)} KB at 720 px.`)
    const [product] = await large.rows(
      'select id from products where active and not sold order by id limit 1',
    )
    const links = [...BUY_LINKS, ...ABOUT_LINKS, LEGAL_LINKS[1]].map(({ href }) => href)
    const rows = []
    await withBrowser(async (browser) => {
      // The last is the baseline: one small request and nothing else, which no page can beat.
      for (const path of ['/', ...links, '/prendas?q=talla+68', `/prenda/${product.id}`, '/robots.txt']) {
        rows.push(await measure(browser, server, path))
      }
    })
    report(
      'On a phone',
      ['LCP, at most 1.5 s', 'Top photo, sharp', 'CLS, 0', 'JavaScript, at most 165 KB'],
      rows,
    )
  })
}
