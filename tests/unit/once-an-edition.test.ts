import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import { onceAnEdition } from '@/platform/page-cache/once-an-edition'
import { forgetPages } from '@/platform/page-cache/store.mjs'

let reads

async function read(name, meanwhile = () => undefined) {
  const { nth } = await onceAnEdition(name, async () => {
    meanwhile()
    return { nth: (reads += 1) }
  })
  return nth
}

beforeEach(() => {
  vi.useFakeTimers({ now: new Date('2027-01-11T08:00:30Z') })
  forgetPages()
  reads = 0
})
afterEach(() => vi.useRealTimers())

test('each thing is read once, until something changes or the minute does', async () => {
  expect([await read('shop'), await read('pages'), await read('shop')]).toEqual([1, 2, 1])
  forgetPages()
  expect(await read('shop')).toBe(3)
  vi.advanceTimersByTime(30_000)
  expect(await read('shop')).toBe(4)
})

test('a reading that an edit overtook is not kept, nor one that failed', async () => {
  await read('shop', forgetPages)
  await expect(onceAnEdition('shop', () => Promise.reject(new Error('away')))).rejects.toThrow('away')
  expect(await read('shop')).toBe(2)
})
