import { existsSync } from 'node:fs'
import path from 'node:path'

import { migrations } from '@/migrations'

import { api, button, createClient, expect, field, originOf, test } from '../support/browser'
import { choosePassword } from '../support/mail-browser'
import { freePort, launch, printedSignIn, startServer } from '../support/server'
import { newStorage, onServer, runSql } from '../support/storage'

const LINK = /http:\S+\/auth\/callback\?code=\S+/
const OWNER = { email: 'tienda@example.com', password: 'diez-letras' }

// Each has a shop of its own, and this file runs last: in one worker it would leave the other idle.
test.describe.configure({ mode: 'parallel' })

let storage, env, server
test.beforeEach(async () => {
  storage = await newStorage({ embedded: true })
  // Far longer than a Unix socket's path may be.
  env = {
    ...storage.env,
    DATA_DIR: path.join(storage.env.DATA_DIR, 'carpeta con ñ '.repeat(9)),
    PORT: String(await freePort()),
  }
})
test.afterEach(async ({ browser }) => {
  // A page that is still loading would report the server's end as an error of its own.
  for (const context of browser.contexts()) {
    if (context.pages().some((page) => originOf(page) === server?.url)) await context.close()
  }
  await server?.stop()
  await storage.discard()
})

async function outcomeOf(script, args, settings = {}) {
  const command = launch(script, args, { ...env, ...settings })
  return { code: await command.exited, output: command.output }
}

test('a new shop gets its first admin from a one-time link, survives kill -9, and recovers its admin', async ({
  visit,
}) => {
  server = await startServer(env)
  expect(server.output).toMatch(/^\s*Berriro está en marcha/)
  const [link] = LINK.exec(server.output)
  const page = await visit(server)
  expect((await page.request.get('/api/health')).status()).toBe(200)
  expect(
    (await page.request.post('/api/users/first-register', { data: { ...OWNER, role: 'admin' } })).ok(),
  ).toBe(false)

  await page.goto(link)
  await field(page, 'Email').fill(OWNER.email)
  await choosePassword(page, 'nueve-sol', 'Crear la cuenta')
  await expect(field(page, 'Contraseña')).toHaveAccessibleDescription(/al menos 10 caracteres/)
  await choosePassword(page, OWNER.password, 'Crear la cuenta')
  await expect(page).toHaveURL('/admin')
  await page.goto(link)
  await expect(page.getByText('Enlace no válido o caducado')).toBeVisible()
  const client = await createClient(page)

  await test.step('a second process on the same folder says so and stops', async () => {
    const running = { code: 1, output: expect.stringContaining('La tienda ya está en marcha') }
    expect(await outcomeOf('shop', ['admin', OWNER.email])).toEqual(running)
    expect(await outcomeOf('start', [], { PORT: String(await freePort()) })).toEqual(running)
    expect(await outcomeOf('start', [])).toEqual({ code: 1, output: expect.stringContaining('está ocupado') })
  })

  await server.stop('SIGKILL')
  const recovery = await outcomeOf('shop', ['admin', OWNER.email])
  expect(recovery.code).toBe(0)
  server = await startServer(env)
  expect(server.output).not.toMatch(LINK)
  expect((await api(page, 'GET', `/clients/${client.id}`)).code).toBe('C-000001')

  const other = await visit(server)
  await other.goto(LINK.exec(recovery.output)[0])
  await button(other, 'Continuar').click()
  await choosePassword(other, 'otra-clave-larga', 'Guardar contraseña')
  await expect(other).toHaveURL('/admin')
  expect((await page.request.get('/api/clients')).status(), 'the old session has ended').toBe(401)
})

test("the demo keeps to a folder of its own, away from the shop's database", async ({ visit }) => {
  server = await startServer({ ...env, DATABASE_URL: 'not even a URL' }, ['--demo'])
  expect([
    existsSync(path.join(env.DATA_DIR, 'demo/database')),
    existsSync(path.join(env.DATA_DIR, 'database')),
  ]).toEqual([true, false])
  const staff = await visit(server, printedSignIn(server, 'Personal'))
  expect((await api(staff, 'GET', '/valuations')).totalDocs).toBe(15)
  await visit(server, printedSignIn(server, 'Familia'))
})

test('a wrong setting or command is named, with a failing exit code', async () => {
  const fails = (text) => ({ code: 1, output: expect.stringContaining(text) })
  expect(await outcomeOf('start', [], { PORT: 'tres mil' })).toEqual(fails('PORT'))
  expect(await outcomeOf('start', [], { SITE_URL: 'tienda.example.com' })).toEqual(
    fails('El ajuste SITE_URL no es válido'),
  )
  expect(await outcomeOf('start', [], { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: 'corta' })).toEqual(
    fails('ADMIN_PASSWORD'),
  )
  expect(
    await outcomeOf('start', [], { DATABASE_URL: `postgres:///shop?host=${storage.env.DATA_DIR}` }),
  ).toEqual(fails('No se puede conectar'))
  expect(await outcomeOf('start', [], { DATA_DIR: 'README.md/datos' })).toEqual(fails('El ajuste DATA_DIR'))
  expect(await outcomeOf('shop', ['admin', 'sin-arroba'])).toEqual(fails('El email no es válido'))
  expect(await outcomeOf('shop', ['dance'])).toEqual(fails('Uso:'))
})

test('two servers that start together migrate once, and neither opens a newer database', async () => {
  test.skip(!onServer, 'There is no PostgreSQL server')
  const shared = await newStorage()
  const settings = { ...shared.env, ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password }
  const ask = (text) => runSql(shared.env.DATABASE_URL, text)
  try {
    const ports = [env.PORT, String(await freePort())]
    const starts = await Promise.allSettled(ports.map((PORT) => startServer({ ...settings, PORT })))
    await Promise.all(starts.map(({ value }) => value?.stop()))
    expect(starts.map(({ value, reason }) => reason ?? value.log)).toEqual(['', ''])
    expect(await ask('select name from payload_migrations order by id')).toEqual(
      migrations.map(({ name }) => ({ name })),
    )
    expect(await ask('select email from users')).toEqual([{ email: OWNER.email }])
    expect(await ask('select id from legal_texts')).toHaveLength(3)

    await ask("insert into payload_migrations (name, batch) values ('20991231_000000_later', 2)")
    const refused = { code: 1, output: expect.stringContaining('es de una versión más nueva de Berriro') }
    expect(await outcomeOf('start', [], settings)).toEqual(refused)
    expect(await outcomeOf('shop', ['admin', 'otra@example.com'], settings)).toEqual(refused)
    expect(await ask('select email from users')).toHaveLength(1)
  } finally {
    await shared.discard()
  }
})
