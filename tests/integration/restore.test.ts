import { mkdirSync, readFileSync, rmSync } from 'node:fs'

import { afterEach, describe, expect, test, vi } from 'vitest'

import { backupWarning } from '@/features/backups/queries/backup-warning'
import { describeRestore } from '@/features/backups/queries/describe'
import { openArchive } from '@/features/backups/use-cases/archive/open-archive'
import { backUpNow } from '@/features/backups/use-cases/make-backup'
import { restoreBackup } from '@/features/backups/use-cases/restore-backup'
import { writeBackup } from '@/features/backups/use-cases/write-backup'
import { migrations } from '@/migrations'
import { appliedMigrations } from '@/platform/database/migrate'
import { checkBooks, describeVerdicts } from '@/shop/check-books'

import { factsOf, fixtures, photosIn, resealed, unzip } from '../support/archives'
import { DATA_DIR, entries, good, inFolder, newPhoto, photo, saved } from '../support/backed-up-shop'
import { countTroubledMail } from '../support/chores'
import { midway } from '../support/interrupted-backup'
import { enter } from '../support/people'
import { hashInFull } from '../support/quick-hashes'
import { line, newClient, now, openBag, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'

hashInFull()
afterEach(() => vi.unstubAllEnvs())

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
    mkdirSync(inFolder(`photos/${photo.filename}`), { recursive: true })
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

    await newClient({ name: 'Álvaro' })
    const names = (await rows('select name from clients order by name')).map(({ name }) => name)
    expect(names).toEqual(names.toSorted(new Intl.Collator('es').compare))
  })
})
