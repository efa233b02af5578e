// One shop's hard life: restored, killed, backed up while busy, moved to a server that then fails, and moved back.
import { readFileSync, rmSync } from 'node:fs'
import path from 'node:path'

import { findInitdb, startCluster } from '../../scripts/test-database.mjs'
import { fixtures, photosIn, unzip } from '../support/archives'
import { api, button, createClient, expect, expectAccessible, expectToast, test } from '../support/browser'
import { expectNothingLost, keepWriting } from '../support/busy-counter'
import { freePort, launch, startServer } from '../support/server'
import { NAMES_IN_ORDER } from '../support/spanish-names'
import { newStorage, runSql } from '../support/storage'

test.describe.configure({ mode: 'serial' })

const OWNER = { email: 'tienda@example.com', password: 'una-clave-de-prueba' }
const storages = []
const acknowledged = []
let server, client, download

async function newShop(settings = {}) {
  storages.push(await newStorage({ embedded: true }))
  const admin = { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password }
  return { ...storages.at(-1).env, ...admin, PORT: String(await freePort()), ...settings }
}

async function shop(env, ...args) {
  const command = launch('shop', args, env)
  return { code: await command.exited, output: command.output }
}
const said = (code, pattern) => ({ code, output: expect.stringMatching(pattern) })

/** On a page that asks the server for nothing by itself, and so has no error to report when it dies. */
async function idleStaff(visit) {
  const page = await visit(server, OWNER)
  await page.goto('/api/health')
  return page
}

async function killWhileWriting(page, env) {
  const writing = keepWriting(page, client, acknowledged)
  await writing.until(9, 'saved')
  await server.stop('SIGKILL')
  expect((await writing.stop()).failed, 'writes cut short').toBeGreaterThan(0)
  server = await startServer(env)
  await expectNothingLost(page, client, acknowledged)
}

async function expectMailToLeave(page) {
  const unsent = async () => (await api(page, 'GET', '/mails/count?where[status][equals]=queued')).totalDocs
  await expect.poll(unsent, { timeout: 60_000 }).toBe(0)
}

test.afterEach(() => server?.stop())
test.afterAll(() => Promise.all(storages.map((storage) => storage.discard())))

test('the embedded database survives kill -9, and staff back it up while it is busy', async ({ visit }) => {
  const env = await newShop()
  const [oldest] = fixtures()
  const typedElsewhere = { npm_lifecycle_event: 'shop', INIT_CWD: path.dirname(oldest.file) }
  expect(await shop({ ...env, ...typedElsewhere }, 'restore', oldest.name)).toEqual(
    said(0, /15 valoraciones/),
  )
  server = await startServer(env)
  const page = await idleStaff(visit)
  client = await createClient(page)

  await test.step('it sorts names as Spanish, although it knows no language', async () => {
    for (const name of NAMES_IN_ORDER.toReversed()) await createClient(page, { name, contact: 'Orden' })
    const { docs } = await api(page, 'GET', '/clients?sort=name&where[contact][equals]=Orden')
    expect(docs.map(({ name }) => name)).toEqual(NAMES_IN_ORDER)
  })

  await killWhileWriting(page, env)
  expect(await shop(env, 'backup', path.join(env.DATA_DIR, 'x.zip'))).toEqual(said(1, /usa el botón/))

  await test.step('«Hoy» has no complaint once the button has made a backup, which staff download', async () => {
    await page.goto('/admin')
    await page.getByRole('link', { name: 'Ajustes' }).click()
    await page.getByRole('link', { name: 'Copias de seguridad' }).click()
    await expect(page.getByText('Todavía no hay ninguna.')).toBeVisible()
    const writing = keepWriting(page, client, [])
    await writing.until(2, 'saved')
    await button(page, 'Hacer una copia ahora').click()
    await expectToast(page, 'Copia hecha y comprobada')
    expect((await writing.stop()).failed).toBe(0)
    await expectAccessible(page, 'main')

    const started = page.waitForEvent('download')
    await page.getByRole('link', { name: /^Descargar/ }).click()
    download = path.join(env.DATA_DIR, (await started).suggestedFilename())
    await (await started).saveAs(download)
    expect(Object.keys(await unzip(readFileSync(download)))).toContain('manifest.json')
    await page.goto('/admin')
    await expect(page.getByText(/Nada pendiente en:/).locator('..')).toContainText('Copias de seguridad')
  })

  await expectMailToLeave(page)
  await page.close()
  await server.stop()
  expect(await shop(env, 'check')).toEqual(said(0, /Todo cuadra/))
  expect(await shop(env, 'backup', download)).toEqual(said(1, /ya existe, y no se ha tocado/))
})

test('moved to PostgreSQL, it survives kill -9 and database restarts, and moves back', async ({ visit }) => {
  const initdb = findInitdb()
  test.skip(!initdb, "PostgreSQL's programs are not installed, so there is no server of its own to restart")
  const cluster = startCluster(initdb)
  // No superuser, and the owner of neither the database nor its schema.
  await runSql(cluster.url, 'create role tienda login; grant create on schema public to tienda')
  const env = await newShop({ DATABASE_URL: cluster.url.replace('//postgres@', '//tienda@') })
  expect(await shop(env, 'restore', download)).toEqual(said(0, /otro secreto/))
  server = await startServer(env)
  const page = await idleStaff(visit)
  await killWhileWriting(page, env)

  const writing = keepWriting(page, client, acknowledged)
  for (const mode of ['immediate', 'fast']) {
    await test.step(`the same process carries on after a restart in ${mode} mode`, async () => {
      await writing.until(7, 'saved')
      cluster.stop(mode)
      await writing.until(20, 'failed')
      expect((await page.request.get('/api/health')).status()).toBe(503)
      cluster.start()
    })
  }
  await writing.until(7, 'saved')
  const [file, beforeBackup] = [
    path.join(env.DATA_DIR, 'copia.zip'),
    acknowledged.map((each) => ({ ...each })),
  ]
  expect(await shop(env, 'backup', file)).toEqual(said(0, /^Copia guardada/))
  await writing.stop()
  await expectNothingLost(page, client, acknowledged)
  expect(await shop(env, 'check')).toEqual(said(0, /Todo cuadra/))
  await expectMailToLeave(page)
  await server.stop()
  cluster.stop()

  const back = await newShop()
  expect(await shop(back, 'restore', file)).toEqual(said(0, /^Restaurada/))
  expect(photosIn(back.DATA_DIR)).toEqual(photosIn(storages[0].env.DATA_DIR))
  rmSync(path.join(back.DATA_DIR, 'photos', Object.keys(photosIn(back.DATA_DIR))[0]))
  expect(await shop(back, 'check')).toEqual(said(1, /falta el archivo .*\n\nNo cuadra: 1 fallo\./))
  server = await startServer(back)
  await expectNothingLost(await idleStaff(visit), client, beforeBackup)
})
