import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import PageCacheHandler from '@/platform/internals/cache-handler.mjs'
import { forgetPages } from '@/platform/page-cache/store.mjs'

/** What Next does for one request. */
async function request(key, { html = 'nueva', meanwhile = () => undefined } = {}) {
  const handler = new PageCacheHandler()
  const cached = await handler.get(key)
  if (cached) return cached.value
  meanwhile()
  const page = { html, status: 200 }
  await handler.set(key, page)
  return page
}

const declaring = (status) => ({ html: `<meta name="response-status" content="${status}"/>` })

beforeEach(() => {
  vi.useFakeTimers({ now: new Date('2027-01-11T08:00:30Z') })
  forgetPages()
})
afterEach(() => vi.useRealTimers())

test('a page is kept until something changes', async () => {
  await request('/', { html: 'vieja' })
  expect((await request('/')).html).toBe('vieja')
  forgetPages()
  expect((await request('/')).html).toBe('nueva')
})

test('a page does not outlive its minute', async () => {
  await request('/', { html: 'vieja' })
  vi.advanceTimersByTime(29_999)
  expect((await request('/')).html).toBe('vieja')
  vi.advanceTimersByTime(1)
  expect((await request('/')).html).toBe('nueva')
})

test('a render that an edit overtook is not kept', async () => {
  await request('/', { html: 'vieja', meanwhile: forgetPages })
  expect((await request('/')).html).toBe('nueva')
})

test.each([404, 503])('a page that declares a %i answers with it, and is not kept', async (status) => {
  const page = `/nunca-vista-${status}`
  expect(await request(page, declaring(status))).toMatchObject({ status })
  expect(await request(page)).toEqual({ html: 'nueva', status: 200 })
})

test('a page that cannot be rendered is its last good copy, after an edit or an hour, until it can', async () => {
  await request('/', { html: 'buena' })
  forgetPages()
  expect(await request('/', declaring(503))).toEqual({ html: 'buena', status: 200 })
  vi.advanceTimersByTime(3_600_000)
  await request('/', { html: 'sin cabecera', meanwhile: forgetPages })
  expect(await request('/', declaring(503))).toEqual({ html: 'buena', status: 200 })
  expect((await request('/')).html).toBe('nueva')
})

test('a page that was seen to be gone does not come back in an outage', async () => {
  await request('/prenda/1')
  forgetPages()
  await request('/prenda/1', declaring(404))
  expect((await request('/prenda/1', declaring(503))).status).toBe(503)
})

test('a crawl of many pages pushes out those that nobody reads', async () => {
  await request('/leida', { html: 'vieja' })
  await request('/olvidada', { html: 'vieja' })
  for (let id = 0; id < 1000; id++) await Promise.all([request(`/prenda/${id}`), request('/leida')])
  expect([(await request('/leida')).html, (await request('/olvidada')).html]).toEqual(['vieja', 'nueva'])
})
