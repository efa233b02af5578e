import { existsSync } from 'node:fs'
import path from 'node:path'

import { api, button, createClient, expect, field, test } from '../support/browser'
import { choosePassword } from '../support/mail-browser'
import { freePort, launch, printedSignIn, startServer } from '../support/server'
import { newStorage } from '../support/storage'

const LINK = /http:\S+\/auth\/callback\?code=\S+/
const OWNER = { email: 'tienda@example.com', password: 'diez-letras' }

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
  for (const context of browser.contexts()) await context.close()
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
  expect(await outcomeOf('shop', ['admin', 'sin-arroba'])).toEqual(fails('El email no es válido'))
  expect(await outcomeOf('shop', ['dance'])).toEqual(fails('Uso:'))
})
