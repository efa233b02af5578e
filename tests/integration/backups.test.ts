import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { backupWarning } from '@/features/backups/queries/backup-warning'
import { openArchive } from '@/features/backups/use-cases/archive/open-archive'
import { listBackups } from '@/features/backups/use-cases/backup-folder'
import { dropEverything } from '@/features/backups/use-cases/database/drop-everything'
import { backUpNow, nightlyBackup } from '@/features/backups/use-cases/make-backup'
import { writeBackup } from '@/features/backups/use-cases/write-backup'
import { readChores } from '@/features/today/queries/read-chores'
import { migrations } from '@/migrations'
import { applyMigrations, migrate } from '@/platform/database/migrate'
import { runRoutine } from '@/platform/runtime/routines'
import { shopSecret } from '@/platform/settings/secret'

import { apiAs } from '../support/api'
import { resealed, unzip, zipOf } from '../support/archives'
import { entries, family, good, inFolder, photo, saved } from '../support/backed-up-shop'
import { midway } from '../support/interrupted-backup'
import { hoursLater } from '../support/people'
import { now, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

describe('the backups folder', () => {
  const backupFolder = () => inFolder('backups')
  const names = async () => (await listBackups()).map(({ name }) => name)
  const night = (day) => new Date(`2030-01-${day}T02:10:00Z`)

  test('a new shop is not warned until it has missed a night', async () => {
    expect(await backupWarning(req, hoursLater(35))).toBeNull()
    expect(await backupWarning(req, hoursLater(37))).toEqual({
      name: 'Falta una copia reciente',
      detail: 'No hay ninguna copia.',
    })
  })

  test('a failure is on «Hoy» with its cause, until a backup works', async () => {
    writeFileSync(backupFolder(), 'in the way')
    await expect(nightlyBackup.run(req, night(10))).rejects.toMatchObject({ code: 'disk' })
    expect(
      (await readChores(staff.req)).find(({ title }) => title === 'Copias de seguridad').chores,
    ).toMatchObject([
      {
        name: 'La copia del 10/01/2030 03:10 falló',
        detail: expect.stringContaining('No se puede escribir en'),
      },
    ])
    rmSync(backupFolder())
    await runRoutine(req, nightlyBackup, night(10))
    expect(await backupWarning(req, night(11))).toBeNull()
    expect((await backupWarning(req, night(12))).detail).toBe('La última copia es del 10/01/2030 03:10.')
  })

  test('a backup that fails half way leaves no file, and removes no older one', async () => {
    for (const day of ['01', '02', '03', '04', '05', '07', '08', '09']) {
      writeFileSync(path.join(backupFolder(), `berriro-2030-01-${day}T021000Z-nocturna.zip`), '')
    }
    const before = readdirSync(backupFolder())
    midway.work = () => Promise.reject(new Error('The connection was lost'))
    await expect(nightlyBackup.run(req, night(11))).rejects.toThrow('The connection was lost')
    expect([readdirSync(backupFolder()), readdirSync(inFolder('tmp'))]).toEqual([before, []])
    expect(await rows('select name from pg_cursors where is_holdable')).toEqual([])
  })

  test('a night gets one backup, which clears out expired ones and leftovers, and nothing else', async () => {
    const [mine, leftover] = ['mía.zip', 'x.zip.0a1b2c3d.partial'].map((name) =>
      path.join(backupFolder(), name),
    )
    for (const file of [mine, leftover]) {
      writeFileSync(file, '')
      utimesSync(file, 0, 0)
    }
    const later = (minutes) => new Date(night(11).getTime() + minutes * 60_000)
    await Promise.all([0, 1].map((minutes) => runRoutine(req, nightlyBackup, later(minutes))))
    await runRoutine(req, nightlyBackup, later(600))
    expect(readdirSync(backupFolder()).sort()).toEqual([
      ...['04', '05', '07', '08', '09'].map((day) => `berriro-2030-01-${day}T021000Z-nocturna.zip`),
      ...['10', '11'].flatMap((day) =>
        ['json', 'zip'].map((ending) => `berriro-2030-01-${day}T021000Z-nocturna-sin-fotos.${ending}`),
      ),
      'mía.zip',
    ])
  })

  test.skipIf(!onServer)('nor does a second process make another while the first is at it', async () => {
    const other = await payload.db.pool.connect()
    await other.query("select pg_advisory_lock(hashtextextended('alone backup', 0))")
    const before = await names()
    await runRoutine(req, nightlyBackup, night(12))
    await expect(backUpNow(staff.req, night(12))).rejects.toMatchObject({ code: 'backup_running' })
    await other.query('select pg_advisory_unlock_all()')
    other.release()
    expect(await names()).toEqual(before)
  })

  test('only staff make or download one, even without the gate in front, and only from that folder', async () => {
    const [name] = await names()
    const get = async (user, wanted) => (await apiAs(user))(`/backups/${encodeURIComponent(wanted)}`)
    await expect(backUpNow(req, now)).rejects.toMatchObject({ code: 'signed_out' })
    await expect(backUpNow(family.req, now)).rejects.toMatchObject({ code: 'staff_only' })
    expect([(await get(null, name)).status, (await get(family.user, name)).status]).toEqual([401, 403])
    for (const other of ['../secret', '../good.zip', 'mía.zip']) {
      expect((await get(staff.req.user, other)).status, other).toBe(404)
    }
    const response = await get(staff.req.user, name)
    expect(response.headers.get('cache-control')).toContain('no-store')
    expect(Object.keys(await unzip(Buffer.from(await response.arrayBuffer()))).sort()).toEqual(
      Object.keys(entries).sort(),
    )
  })
})

describe('an archive', () => {
  test('is private, and does not hold the secret', () => {
    expect(statSync(good).mode & 0o777).toBe(0o600)
    const everything = Buffer.concat(Object.values(entries))
    expect([shopSecret(), payload.secret, 'Begoña'].map((text) => everything.includes(text))).toEqual([
      false,
      false,
      true,
    ])
  })

  const clients = 'tables/clients.jsonl'
  const renamed = async (from, to) =>
    Buffer.from((await zipOf({ ...entries, [from]: 'x' })).toString('latin1').replaceAll(from, to), 'latin1')
  test.each([
    ['is empty', () => '', /no se abre como un archivo zip/],
    ['is cut short', () => readFileSync(good).subarray(0, -100), /cortada/],
    ['is some other zip', () => zipOf({ 'xl/workbook.xml': '<workbook/>' }), /no es una copia/],
    ["has another program's manifest", () => zipOf({ 'manifest.json': '{"version":1}' }), /no es una copia/],
    ['lacks a table', () => zipOf({ ...entries, [clients]: null }), /falta tables\/clients/],
    ['lacks a photo', () => zipOf({ ...entries, [`photos/${photo.filename}`]: null }), /falta photos/],
    ['has an entry too many', () => zipOf({ ...entries, 'photos/otra.jpg': 'x' }), /sobra photos\/otra/],
    ['has an entry twice', () => renamed('tables/clientz.jsonl', clients), /dos veces/],
    [
      'has a changed row',
      () => zipOf({ ...entries, [clients]: entries[clients].toString().replace('Bego', 'Vego') }),
      /clients.jsonl ha cambiado/,
    ],
    [
      'has a changed manifest',
      () => zipOf({ ...entries, 'manifest.json': `${entries['manifest.json']} ` }),
      /manifest.json ha cambiado/,
    ],
    ['has an entry outside its folder', () => renamed('photos/xx/secret', 'photos/../secret'), /dañada/],
    [
      'names a photo in another folder',
      () => {
        const moved = { ...entries, [`photos/${photo.filename}`]: null }
        moved['photos/a/b.jpg'] = entries[`photos/${photo.filename}`]
        return resealed(
          moved,
          ({ photos }) => (photos.find(({ name }) => name === photo.filename).name = 'a/b.jpg'),
        )
      },
      /dañada/,
    ],
    ['has a newer format', () => resealed(entries, (manifest) => (manifest.version += 1)), /más nueva/],
    ['has a newer migration', () => resealed(entries, (each) => each.migrations.push('2099_x')), /más nueva/],
  ])('is refused on opening if it %s', async (_, make, message) => {
    await expect(openArchive(saved(await make()))).rejects.toMatchObject({
      name: 'Refusal',
      message: expect.stringMatching(message),
    })
  })

  test('with any one bit flipped is refused, or else holds just what it held', async () => {
    const bytes = readFileSync(good)
    const places = fc.sample(fc.noBias(fc.nat(bytes.length * 8 - 1)), { seed: 7, numRuns: 15 })
    let refused = 0
    for (const place of places) {
      const flipped = Buffer.from(bytes)
      flipped[place >> 3] ^= 1 << (place & 7)
      const outcome = await openArchive(saved(flipped)).catch((error) => error)
      if (outcome.name === 'Refusal') refused += 1
      else {
        outcome.close()
        expect(await unzip(flipped)).toEqual(entries)
      }
    }
    expect(refused).toBeGreaterThan(2)
  })

  test('says so when it is not there, or has nowhere to go', async () => {
    await expect(openArchive(inFolder('none.zip'))).rejects.toThrow('No se encuentra el archivo')
    await expect(writeBackup(req, inFolder('none/x.zip'), now)).rejects.toThrow('la carpeta no existe')
  })
})

test("an earlier release's database is backed up as it is, so that the backup is a way back", async () => {
  const released = migrations.slice(0, 4).map(({ name }) => name)
  await dropEverything(req)
  await applyMigrations(payload, released)
  await migrate(payload, { keepSchema: true })
  expect((await writeBackup(req, inFolder('earlier.zip'), now)).migrations).toEqual(released)
})
