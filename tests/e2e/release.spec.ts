// What a release could have left behind, besides the main journey. `.ci/run` unpacks one and names it in TEST_RELEASE.
import { readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import { expect, test } from '../support/browser'
import { readPdf } from '../support/pdf'
import { launch, startServer } from '../support/server'
import { newStorage } from '../support/storage'

const release = process.env.TEST_RELEASE
test.skip(!release, 'There is no unpacked release')

const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name))

test('it holds no data or settings, and nothing in it leads back to the checkout', () => {
  const files = everythingIn(release)
  expect(files.filter((file) => /\/(\.env|secret|PG_VERSION)$/.test(file))).toEqual([])
  expect(files.filter((file) => !realpathSync(file).startsWith(realpathSync(release)))).toEqual([])
  const checkout = new RegExp(`(?<![\\w./-])${process.cwd().replace(/\W/g, '\\$&')}["/]`)
  const namesCheckout = (file) => statSync(file).isFile() && checkout.test(readFileSync(file, 'latin1'))
  expect(files.filter(namesCheckout)).toEqual([])
})

test('its command and its server share the folder that they are run in, and write nothing in the release', async ({
  visit,
}) => {
  const before = everythingIn(release)
  const storage = await newStorage({ embedded: true })
  const folder = storage.env.DATA_DIR
  const owner = { email: 'tienda@example.com', password: 'clave-con-$HOME' }
  writeFileSync(path.join(folder, '.env'), `ADMIN_EMAIL=${owner.email}\nADMIN_PASSWORD=${owner.password}\n`)
  const unset = { DATA_DIR: undefined, ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined }
  const env = { ...storage.env, ...unset, PWD: folder }

  const workbook = path.resolve('tests/data/awkward/09-cdata-cell.xlsx')
  for (const args of [['seed'], ['import', 'clients', workbook], ['check'], ['backup', 'copia.zip']]) {
    const command = launch('shop', args, env)
    expect(await command.exited, command.output).toBe(0)
  }
  expect(readdirSync(folder).sort()).toEqual(['.env', 'copia.zip', 'data'])

  const server = await startServer(env)
  try {
    const page = await visit(server, owner)
    const receipt = await page.request.get('/api/valuations/9/receipt.pdf')
    expect((await readPdf(await receipt.body()))[0].text).toContain('VAL-')

    await page.goto('/novedades')
    const photo = await page.locator('img[src^="/fotos/"]').first().getAttribute('src')
    expect((await page.request.get(photo)).status()).toBe(200)
    // Only our own cache handler gives this page its status.
    expect((await page.request.get('/no-existe')).status()).toBe(404)
    await page.close()
  } finally {
    await server.stop()
    await storage.discard()
  }
  expect(server.log).toBe('')
  expect(everythingIn(release)).toEqual(before)
})
