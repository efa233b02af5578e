import { expect, test } from 'vitest'

import { listBackups, putBackup } from '@/features/backups/use-cases/backup-folder'
import { nightlyBackup } from '@/features/backups/use-cases/make-backup'

import { newClient } from '../support/records'
import { req } from '../support/shop'

const DAY_MS = 24 * 3_600_000
const inDays = (days) => new Date(Date.now() + days * DAY_MS)

test('an empty shop backs itself up, unless it has the backups of an older one to restore', async () => {
  await nightlyBackup.run(req, inDays(1))
  await nightlyBackup.run(req, inDays(2))
  expect(await listBackups()).toHaveLength(2)

  await putBackup({ kind: 'nocturna', at: inDays(-2) }, Buffer.from('the lost shop'))
  const stored = await listBackups()
  await nightlyBackup.run(req, inDays(3))
  expect(await listBackups()).toEqual(stored)

  await newClient()
  await nightlyBackup.run(req, inDays(4))
  expect(await listBackups()).toHaveLength(4)
})
