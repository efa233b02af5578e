import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import fc from 'fast-check'
import { handleEndpoints } from 'payload'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'

import { startSession } from '@/features/accounts/use-cases/sessions'
import { openArchive } from '@/features/backups/archive/open-archive'
import { backupFolder, listBackups } from '@/features/backups/backup-folder'
import { backupWarning } from '@/features/backups/backup-warning'
import { dropEverything } from '@/features/backups/database/drop-everything'
import { describeRestore } from '@/features/backups/describe'
import { backUpNow, nightlyBackup } from '@/features/backups/make-backup'
import { restoreBackup } from '@/features/backups/restore-backup'
import { writeBackup } from '@/features/backups/write-backup'
import { checkBooks, describeVerdicts } from '@/features/books/check-books'
import { countTroubledMail } from '@/features/mail/troubled-mail'
import { readChores } from '@/features/today/read-chores'
import { migrations } from '@/migrations'
import { appliedMigrations, applyMigrations, migrate } from '@/platform/database/migrate'
import { inTransaction } from '@/platform/database/transaction'
import { runRoutine } from '@/platform/runtime/routines'
import { shopSecret } from '@/platform/settings/secret'

import { factsOf, fixtures, photosIn, resealed, unzip, zipOf } from '../support/archives'
import { enter, hoursLater } from '../support/people'
import { smallPhoto } from '../support/photos'
import { line, newClient, newFamily, now, openBag, owedBag, staff } from '../support/records'
import { config, payload, req, rows } from '../support/shop'
import { onServer } from '../support/storage'

/** `midway.work` runs once a backup has its snapshot, and before it has read any of it. */
const midway = vi.hoisted(() => ({}))
vi.mock('@/features/backups/database/snapshot', async (original) => {
  const { withSnapshot } = await original()
  const interrupted = (read) => async (snapshot) => {
    await midway.work?.()
    return read(snapshot)
  }
  return { withSnapshot: (request, read) => withSnapshot(request, interrupted(read)) }
})
afterAll(() => vi.doUnmock('@/features/backups/database/snapshot'))
afterEach(() => {
  midway.work = undefined
  vi.unstubAllEnvs()
})

const { DATA_DIR } = process.env
const inFolder = (name) => path.join(DATA_DIR, name)

async function newPhoto() {
  const data = await smallPhoto()
  const file = { data, mimetype: 'image/jpeg', name: 'foto.jpg', size: data.length }
  return payload.create({ collection: 'photos', data: {}, file })
}

/** As PostgreSQL itself writes each row, which loses nothing to JavaScript's numbers and dates. */
async function wholeShop() {
  const stored = { files: photosIn(DATA_DIR) }
  const tables = await rows("select tablename from pg_tables where schemaname = 'public' order by 1")
  for (const { tablename } of tables) {
    stored[tablename] = await rows(`select t::text from "${tablename}" t order by 1`)
  }
  stored.rules = await rows(`
    select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
    union all select tgname || tgenabled::text from pg_trigger where not tgisinternal order by 1`)
  return stored
}

async function emptyTheShop() {
  await rows('truncate clients, users, codes, products, mails, payload_jobs cascade; delete from photos')
  rmSync(inFolder('photos'), { recursive: true, force: true })
}

async function restore(file) {
  const archive = await openArchive(file)
  return describeRestore(archive.manifest, await restoreBackup(req, archive, now).finally(archive.close))
}

function saved(bytes) {
  writeFileSync(inFolder('other.zip'), bytes)
  return inFolder('other.zip')
}

const family = await newFamily({ name: 'Begoña "la de \\ arriba" 👶' })
await owedBag(family.client)
const photo = await newPhoto()
const good = inFolder('good.zip')
await writeBackup(req, good, now)
const entries = await unzip(readFileSync(good))

describe('the backups folder', () => {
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
      ...['04', '05', '07', '08', '09', '10', '11'].map(
        (day) => `berriro-2030-01-${day}T021000Z-nocturna.zip`,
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
    const get = async (user, wanted) => {
      const token = user && (await inTransaction(req, (inner) => startSession(inner, user.id))).token
      const headers = token ? { authorization: `JWT ${token}` } : {}
      const url = `${payload.config.serverURL}/api/backups/${encodeURIComponent(wanted)}`
      return handleEndpoints({ config, request: new Request(url, { headers }) })
    }
    await expect(backUpNow(req, now)).rejects.toMatchObject({ code: 'signed_out' })
    await expect(backUpNow(family.req, now)).rejects.toMatchObject({ code: 'staff_only' })
    expect([(await get(null, name)).status, (await get(family.user, name)).status]).toEqual([401, 403])
    for (const other of ['../secret', '../good.zip', 'mía.zip']) {
      expect((await get(staff.req.user, other)).status, other).toBe(404)
    }
    const response = await get(staff.req.user, name)
    expect(response.headers.get('cache-control')).toContain('no-store')
    expect(
      Buffer.from(await response.arrayBuffer()).equals(readFileSync(path.join(backupFolder(), name))),
    ).toBe(true)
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

describe('restoring', () => {
  test('refuses a shop that has clients, and changes nothing', async () => {
    const before = await wholeShop()
    await expect(restore(good)).rejects.toMatchObject({ code: 'shop_not_empty' })
    expect(await wholeShop()).toEqual(before)
  })

  test('brings back every value of any table as it was at one instant, whatever happened meanwhile', async () => {
    await rows(String.raw`
      create table "Odd ones" (
        id int generated always as identity primary key, next int references "Odd ones", "order" text,
        at timestamptz, amount numeric, ratio float8, data jsonb, list text[], raw bytea,
        doubled int generated always as (id * 2) stored);
      insert into "Odd ones" ("order", at, amount, ratio, data, list, raw) values
        (null, null, null, null, null, null, null),
        ('', '2026-10-25 02:30:00.123456+02', 0.100, 0.1::float8 + 0.2, 'null', '{}', ''),
        (E'a\nb\r\t"\\N\u2028,]', 'infinity', 123456789012345678901234567890.5, 'NaN',
          '{"n": 9007199254740993, "s": "null"}', '{NULL,"NULL","","a,b"}', '\x00ff0a'),
        ('null', '0044-03-15 BC', 'NaN', '-0', '""', '{{a},{b}}', null);
      insert into "Odd ones" ("order") select repeat('ñ👶', 100) || n from generate_series(1, 1497) n;
      update "Odd ones" set next = id % 1500 + 1;
      delete from "Odd ones" where id = 1501;
      alter table "Odd ones" add constraint only_new_ones check (id > 1500) not valid;
      create function refuse() returns trigger language plpgsql as 'begin raise exception ''frozen''; end';
      create trigger frozen before insert on "Odd ones" for each row execute function refuse()`)
    const before = await wholeShop()
    midway.work = async () => {
      await openBag(await newClient(), { lines: [line()] })
      await payload.delete({ collection: 'photos', id: photo.id })
      await newPhoto()
    }
    await writeBackup(req, inFolder('odd.zip'), now)
    midway.work = undefined

    await emptyTheShop()
    await rows(`truncate "Odd ones" restart identity`)
    expect(await restore(inFolder('odd.zip'))).toMatch(
      /^Restaurada .*: 1 cliente, 1 valoración, 0 productos, 1 foto\.$/,
    )
    expect(await wholeShop()).toEqual(before)
    expect(await rows(`select nextval('"Odd ones_id_seq"')::int`), 'no id is used twice').toEqual([
      { nextval: 1502 },
    ])
    await rows('drop table "Odd ones"; drop function refuse')
  })

  test('names a table that it has no place for, and a photo that was already lost', async () => {
    rmSync(inFolder(`photos/${photo.filename}`))
    await backUpNow(staff.req, now)
    expect(await backupWarning(req, now)).toMatchObject({
      name: expect.stringContaining('está incompleta'),
      detail: expect.stringContaining('no lleva 1 archivo de foto'),
    })
    await emptyTheShop()
    expect(await restore(inFolder('odd.zip'))).toContain('que no son de Berriro: Odd ones')
  })

  test("refuses a database that holds someone else's table, and changes nothing", async () => {
    await emptyTheShop()
    await rows("create table blog_posts as select 'Hola' as title")
    const before = await wholeShop()
    await expect(restore(good)).rejects.toThrow('no es de Berriro (blog_posts)')
    expect(await wholeShop()).toEqual(before)
    await rows('drop table blog_posts')
  })

  test('under another secret says so, and shows the mail that can no longer be sent', async () => {
    await emptyTheShop()
    vi.stubEnv('PAYLOAD_SECRET', 'another-secret-altogether')
    expect(await restore(good)).toMatch(/otro secreto[^]*1 correo sin enviar/)
    expect(await countTroubledMail(staff.req)).toBe(1)
  })

  const [oldest] = fixtures()
  const older = () => unzip(readFileSync(oldest.file))
  test.each([
    ['its last rows', async () => resealed(entries, (_, edit) => edit('valuations', 'client_id', '999'))],
    [
      "an older release's migrations",
      async () =>
        resealed(await older(), (manifest, edit) => {
          // Its rows load, and then break the rule that this migration brings.
          manifest.migrations.pop()
          edit('payload_migrations', 'name', manifest.migrations[0])
          edit('valuations', 'link_token', 'no')
        }),
    ],
  ])('that fails at %s leaves the shop as it was', async (_, make) => {
    await emptyTheShop()
    await payload.create({ collection: 'codes', data: { code: 'ZZ9', label: 'De antes', costBp: 1 } })
    await newPhoto()
    const before = await wholeShop()
    await expect(restore(saved(await make()))).rejects.toThrow(
      /sigue como estaba: .*valuations_(client|link)/,
    )
    expect(await wholeShop()).toEqual(before)
  })

  test('that cannot write the photos loads nothing', async () => {
    await emptyTheShop()
    mkdirSync(inFolder('photos/.restoring'), { recursive: true })
    await expect(restore(good)).rejects.toMatchObject({ code: 'disk' })
    expect(await rows('select from clients')).toEqual([])
  })

  test.each(fixtures())('opens the sample shop of $name whole', async ({ file, facts, sampleSignIn }) => {
    await emptyTheShop()
    await payload.create({ collection: 'codes', data: { code: 'ZZ9', label: 'De antes', costBp: 1 } })
    const [, previous] = /Lo que había antes está en (.*)\./.exec(await restore(file))
    expect((await unzip(readFileSync(previous)))['tables/codes.jsonl'].toString()).toContain('De antes')

    expect((await appliedMigrations(payload)).sort()).toEqual(migrations.map(({ name }) => name).sort())
    expect(await factsOf(rows, DATA_DIR)).toMatchObject(facts)
    expect(describeVerdicts(await checkBooks(req))).toMatch(/Todo cuadra\.$/)
    expect((await enter(sampleSignIn)).token).toBeTruthy()
    const next = facts.counts.clients + 1
    expect((await newClient()).code).toBe(`C-${String(next).padStart(6, '0')}`)
  })
})

test("an earlier release's database is backed up as it is, so that the backup is a way back", async () => {
  const released = migrations.slice(0, 4).map(({ name }) => name)
  await dropEverything(req)
  await applyMigrations(payload, released)
  await migrate(payload, { keepSchema: true })
  expect((await writeBackup(req, inFolder('earlier.zip'), now)).migrations).toEqual(released)
})
