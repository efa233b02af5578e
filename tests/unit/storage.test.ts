// What any `Storage` must do.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import { afterEach, beforeEach, expect, test } from 'vitest'

import { diskStorage } from '@/platform/storage/disk'

let folder, storage
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'berriro-test-'))
  storage = diskStorage(path.join(folder, 'files'))
})
afterEach(() => rmSync(folder, { recursive: true }))

test('a file can be put, replaced, read, listed and deleted, and a copy outlives it', async () => {
  const copy = path.join(folder, 'copy')
  expect([await storage.list(), await storage.get('a'), await storage.copyTo('a', copy)]).toEqual([
    [],
    null,
    false,
  ])

  await storage.put('a', Buffer.from('first'))
  await storage.put('a', Buffer.from('second'))
  expect([await storage.list(), String(await storage.get('a'))]).toEqual([['a'], 'second'])

  expect(await storage.copyTo('a', copy)).toBe(true)
  await storage.delete('a')
  await storage.delete('a')
  expect([await storage.list(), readFileSync(copy, 'utf8')]).toEqual([[], 'second'])
})

test('a file that is cut short is never seen, and leaves the one that it would replace', async () => {
  await storage.put('a', Buffer.from('whole'))
  async function* cutShort() {
    yield Buffer.from('half')
    expect(await storage.list()).toEqual(['a'])
    throw new Error('Cut short')
  }
  await expect(storage.put('a', cutShort())).rejects.toThrow('Cut short')
  expect(String(await storage.get('a'))).toBe('whole')
  expect(readdirSync(storage.place)).toEqual(['a'])
})
