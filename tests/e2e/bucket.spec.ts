// One shop's life in a bucket: moved there, served by two processes, cut off from it, lost, restored, and moved back.
import { readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import { generateX25519Identity, identityToRecipient } from 'age-encryption'

import { bucketStorage } from '@/platform/storage/bucket'
import { severalAtOnce } from '@/platform/storage/several'

import { findGarage } from '../../scripts/find-program.mjs'
import { factsOf, fixtures, photosIn } from '../support/archives'
import { api, button, download, expect, expectToast, field, test } from '../support/browser'
import { startBucketServer } from '../support/bucket'
import { smallPhoto } from '../support/photos'
import { launch, startServer } from '../support/server'
import { newStorage, onServer, runSql } from '../support/storage'
import { expectAStorage } from '../support/storage-contract'

test.describe.configure({ mode: 'serial' })
test.skip(!findGarage() || !onServer, 'Garage or PostgreSQL is not installed')

const OWNER = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }
const [storages, servers] = [[], []]
let s3, bucket, identity, settings, first

/** An empty data folder, with an empty database unless it is to share one. */
async function newMachine(shared = undefined) {
  storages.push(await newStorage({ embedded: Boolean(shared) }))
  return { ...storages.at(-1).env, ...settings, ...(shared && { DATABASE_URL: shared.DATABASE_URL }) }
}

async function serve(env) {
  const server = await startServer(env)
  servers.push(server)
  return server
}

async function shop(env, ...args) {
  const command = launch('shop', args, env)
  expect(await command.exited, command.output).toBe(0)
  return command.output
}

const inBucket = async (folder) =>
  (await bucketStorage(bucket.settings, folder).list()).map(({ name }) => name)
const facts = (env) => factsOf((text) => runSql(env.DATABASE_URL, text), env.DATA_DIR)

/** A control does nothing until the page's scripts have started. */
function untilItPosts(page, address, act) {
  const posted = () =>
    page.waitForRequest((request) => request.method() === 'POST' && request.url().includes(address), {
      timeout: 3000,
    })
  return expect(() => Promise.all([posted(), act()])).toPass()
}

async function choosePhoto(staff) {
  await staff.goto('/admin/collections/products/create')
  const file = { name: 'foto.jpg', mimeType: 'image/jpeg', buffer: await smallPhoto() }
  await untilItPosts(staff, '/api/photos', () => field(staff, 'Elegir fotos').setInputFiles(file))
}

test.beforeAll(async () => {
  s3 = await startBucketServer()
  bucket = await s3.newBucket('tienda')
  identity = await generateX25519Identity()
  settings = {
    ...bucket.env,
    BACKUP_RECIPIENT: await identityToRecipient(identity),
    PAYLOAD_SECRET: 'el-mismo-en-cada-proceso',
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
  }
})
test.afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())))
test.afterAll(async () => {
  await s3?.discard()
  for (const storage of storages) await storage.discard()
})

test('a bucket is a storage of any size, and names the setting that is wrong', async () => {
  const { settings: good } = await s3.newBucket('pruebas')
  // A file of unknown length waits in the data folder.
  const { DATA_DIR = '' } = process.env
  process.env.DATA_DIR = test.info().outputDir
  await expectAStorage(expect, bucketStorage(good, 'files')).finally(() => (process.env.DATA_DIR = DATA_DIR))

  const many = bucketStorage(good, 'many')
  const names = Array.from({ length: 1001 }, (_, index) => `f${1000 + index}`)
  await severalAtOnce(names, (name) => many.put(name, Buffer.from(name)))
  expect((await many.list()).map(({ name }) => name)).toEqual(names)

  for (const [wrong, setting] of [
    [{ secretAccessKey: 'otra' }, 'S3_SECRET_ACCESS_KEY'],
    [{ name: 'otro' }, 'S3_BUCKET'],
    [{ region: 'otra' }, 'S3_REGION'],
  ]) {
    await expect(bucketStorage({ ...good, ...wrong }, 'many').get('f1000')).rejects.toThrow(setting)
  }
})

test('a shop moves to the bucket, where two processes share it and outlive its absence', async ({
  browser,
  visit,
}) => {
  first = await newMachine()
  const onDisk = { ...first, ...storages.at(-1).env }
  await shop(onDisk, 'restore', fixtures()[0].file)
  const files = Object.keys(photosIn(first.DATA_DIR))
  expect(await shop(first, 'move', 'bucket')).toContain(`copiado ${files.length} archivos de foto`)
  expect(await inBucket('photos')).toEqual(files)

  const second = await newMachine(first)
  const [one, other] = [await serve(first), await serve(second)]
  const staff = await visit(one, OWNER)
  const photoStatus = async (name) => (await fetch(`${other.url}/fotos/${name}`)).status

  await test.step("one's edits and photos reach the other", async () => {
    const home = async () => (await fetch(other.url)).text()
    // Two edits, because the clock's minute could explain one.
    for (const name of ['Primer nombre', 'Segundo nombre']) {
      await home()
      await api(staff, 'POST', '/globals/shop', { name })
      await expect.poll(home, { timeout: 15_000 }).toContain(name)
    }
    await choosePhoto(staff)
    await expect(staff.getByAltText('foto 1')).toBeVisible()
    const [{ filename }] = (await api(staff, 'GET', '/photos?sort=-id&limit=1')).docs
    expect([await photoStatus(files[0]), await photoStatus(filename)]).toEqual([200, 200])
    expect(await photoStatus(`${'0'.repeat(24)}.jpg`)).toBe(404)
  })

  await test.step('a backup leaves the machine', async () => {
    await staff.goto('/admin')
    await expect(staff.getByText('Todavía no ha salido de este equipo ninguna copia')).toBeVisible()
    await staff.getByRole('link', { name: 'Ver las copias' }).click()
    await button(staff, 'Hacer una copia ahora').click()
    await expectToast(staff, 'Copia hecha y comprobada')
    const downloaded = await download(staff.getByRole('link', { name: /^Descargar/ }))
    expect(downloaded.name).toMatch(/-manual\.zip\.age$/)
    expect(readdirSync(second.DATA_DIR).filter((name) => name !== 'mail')).toEqual([])
    expect(readdirSync(first.DATA_DIR)).not.toContain('backups')
  })

  await test.step('while the bucket is down, staff are told so and nothing is half saved', async () => {
    const stored = async () => [await inBucket('photos'), await inBucket('backups'), await facts(first)]
    const before = await stored()
    // Not through `visit`, which takes an answer of 503 for a fault.
    const context = await browser.newContext({
      baseURL: one.url,
      storageState: await staff.context().storageState(),
    })
    const page = await context.newPage()
    await page.goto('/admin/ajustes/copias')
    await s3.stop()
    await untilItPosts(page, '/copias', () => button(page, 'Hacer una copia ahora').click())
    await expectToast(page, 'El almacén de fotos y copias «tienda» no responde')
    await page.reload()
    await expect(page.getByRole('alert').filter({ hasText: 'Reintentar' })).toContainText('no responde')
    await choosePhoto(page)
    await expect(page.getByText(/foto.jpg: No se pudo subir la foto.*no responde/).first()).toBeVisible()
    expect(await photoStatus(files[1])).toBe(503)
    await page.goto('/admin')
    await expect(page.getByText('La última copia de seguridad salió de este equipo el')).toBeVisible()
    await expect(page.getByText(/La copia del .* falló/)).toBeVisible()
    await context.close()
    await s3.start()
    expect(await stored()).toEqual(before)
  })
})

test('with its data folder and database deleted, it comes back from the bucket and the key', async () => {
  const before = await facts(first)
  const photos = photosIn(first.DATA_DIR)
  for (const storage of storages.splice(0)) await storage.discard()
  const live = bucketStorage(bucket.settings, 'photos')
  await live.delete(Object.keys(photos)[0])

  const env = await newMachine()
  const key = path.join(env.DATA_DIR, 'clave.txt')
  writeFileSync(key, identity)
  const [name] = /berriro-\S+/.exec(await shop(env, 'backups'))
  expect(await shop(env, 'restore', name, '--identity', key)).toMatch(/Restaurada[^\n]*\n$/)
  expect(await facts(env)).toMatchObject({ counts: before.counts, valuations: before.valuations })

  await test.step('and moves back to the disk, as often as is asked', async () => {
    expect(await shop(env, 'move', 'disk')).toContain('y 1 copia,')
    expect(await shop(env, 'move', 'disk')).toContain('0 archivos de foto y 0 copias')
    expect(photosIn(env.DATA_DIR)).toMatchObject(photos)
    for (const folder of ['photos', 'backups', 'backup-photos'])
      expect(readdirSync(path.join(env.DATA_DIR, folder)).sort()).toEqual(await inBucket(folder))
    expect(await shop({ ...env, ...storages.at(-1).env }, 'check')).toContain('Todo cuadra')
  })
})
