import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import { afterEach, beforeEach, expect, test } from 'vitest'

import { diskStorage } from '@/platform/storage/disk'

import { expectAStorage } from '../support/storage-contract'

let folder
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'berriro-test-'))
})
afterEach(() => rmSync(folder, { recursive: true }))

test('a folder is a storage, and is left with no draft', async () => {
  const storage = diskStorage(path.join(folder, 'files'))
  await expectAStorage(expect, storage)
  expect(readdirSync(storage.place)).toEqual([])
})

test("a killed process's draft is never listed, and goes after a day", async () => {
  for (const name of ['old.0a1b2c3d.partial', 'new.0a1b2c3d.partial'])
    writeFileSync(path.join(folder, name), '')
  utimesSync(path.join(folder, 'old.0a1b2c3d.partial'), 0, 0)
  expect(await diskStorage(folder).list()).toEqual([])
  expect(readdirSync(folder)).toEqual(['new.0a1b2c3d.partial'])
})
