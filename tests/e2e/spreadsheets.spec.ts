import { execFile } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'

import {
  api,
  button,
  clientByEmail,
  createBag,
  download,
  expect,
  expectAccessible,
  fact,
  field,
  onDisk,
  region,
  TABLET,
  test,
  useShop,
} from '../support/browser'
import { newStorage } from '../support/storage'

const sample = (name) => `tests/data/import/${name}.csv`

test.describe('in the back office', () => {
  const shop = useShop()

  test('a shop moves in, seeing each file before it is stored', async ({ visit }) => {
    const page = await visit(shop, shop.staff, TABLET)
    const choose = (kind, file) =>
      field(page, `Archivo de ${kind}`).and(page.locator(':enabled')).setInputFiles(file)
    const typed = (content) => ({ name: 'codigos.csv', mimeType: 'text/csv', buffer: Buffer.from(content) })
    const openTab = (name) =>
      page.getByRole('navigation', { name: 'Qué importar' }).getByRole('link', { name }).click()
    const preview = region(page, 'Vista previa')
    const confirm = async (rows) => {
      await button(page, `Importar ${rows} filas`).click()
      await expect(region(page, 'Resultado')).toContainText('Importación hecha')
    }

    await page.goto('/admin/ajustes/codigos')
    await page.getByRole('link', { name: 'Importar CSV' }).click()
    await choose('códigos', onDisk('codigos.csv', Buffer.alloc(10 * 1024 * 1024 + 1)))
    await expect(page.getByRole('main').getByRole('alert')).toContainText('el límite es de 10 MB')
    await choose('códigos', typed('Código;Porcentaje;Etiqueta;Color\nBB2;35;Body;azul\nBODY;40;Otro;'))
    await expect(
      preview.getByRole('row', { name: /^3 Código BODY El código debe tener formato/ }),
    ).toBeVisible()
    await expect(preview).toContainText(/Columnas ignoradas: Color.*tanto por ciento/)
    await expect(preview.getByRole('button')).toHaveCount(0)

    await choose('códigos', sample('codigos-excel-1252'))
    await confirm(4)
    await page.getByRole('link', { name: 'Ver códigos' }).click()
    // A download asked for while Payload's list is still starting up is lost.
    await expect(page.getByRole('button', { name: /^Eliminar/ }).first()).toBeEnabled()
    const codes = await download(page.getByRole('link', { name: 'Exportar CSV' }))
    expect(codes.name).toBe('codigos.csv')
    expect(String(codes.buffer).split('\r\n').sort()).toEqual(
      readFileSync(sample('codigos'), 'utf8').split('\r\n').sort(),
    )

    await page.getByRole('link', { name: 'Importar CSV' }).click()
    await openTab('Clientes')
    await choose('clientes', sample('clientes'))
    await confirm(3)
    await openTab('Valoraciones')
    await choose('valoraciones', sample('valoraciones'))
    await expect(fact(preview, 'Pasa a deberse')).toHaveText('382,52 €')
    await expectAccessible(page, 'main')
    await confirm(3)

    await choose('valoraciones', await download(page.getByRole('link', { name: 'Valoraciones en XLSX' })))
    await expect(fact(preview, 'Sin cambios')).toHaveText('3')
    expect((await download(page.getByRole('link', { name: 'Plantilla en CSV' }))).name).toBe(
      'plantilla-valoraciones.csv',
    )
    await page.getByRole('link', { name: 'Inicio' }).first().dispatchEvent('click')
    await expect(page.getByRole('main')).toContainText("Chloé D'Amico")

    // The shop changes a name, to one that its printer cannot write, and the old file is chosen again.
    const chloe = await clientByEmail(page, 'chloe@example.com')
    await api(page, 'PATCH', `/clients/${chloe.id}`, { name: 'فاطمة الزهراء' })
    const bag = await createBag(page, chloe, { intent: 'receive', lines: [] })
    await page.goto(`/admin/valoraciones/${bag.id}`)
    await expect(region(page, 'Imprimir')).toContainText('saldrá «Cliente C-000007»')
    await page.goto('/admin/ajustes/importar?tipo=clientes')
    await choose('clientes', sample('clientes'))
    await expect(preview).toContainText('«Nombre» se cambió en la tienda: se conserva')
    await expect(preview.getByRole('button')).toHaveCount(0)
    await preview.getByRole('checkbox', { name: /^Sustituir también/ }).check()
    await button(page, 'Importar 1 fila').click()
    await expect(region(page, 'Resultado')).toContainText('Importación hecha')
    expect(await clientByEmail(page, 'chloe@example.com')).toMatchObject({ name: "Chloé D'Amico" })
  })
})

test('the command line works on a new shop from any folder, and its output is the CSV alone', async () => {
  const storage = await newStorage()
  const cwd = storage.env.DATA_DIR
  // Without what the npm that runs the tests passes down, as in a person's terminal.
  const outer = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))
  const env = { ...Object.fromEntries(outer), ...storage.env }
  const shop = (...args) =>
    promisify(execFile)('npm', ['--prefix', process.cwd(), 'run', 'shop', '--', ...args], { cwd, env })
  try {
    // Several times what a pipe holds.
    const names = Array.from({ length: 4000 }, (_, index) => `Familia ${index}`)
    writeFileSync(path.join(cwd, 'clientes.csv'), ['Nombre', ...names].join('\n'))
    expect((await shop('import', 'clients', 'clientes.csv', '--dry-run')).stdout).toContain(
      'no se ha guardado nada',
    )
    const { stdout, stderr } = await shop('import', 'clients', 'clientes.csv')
    expect(stdout).toContain('Filas nuevas: 4.000')
    expect(stderr).toContain('Guardando: 2.000 de 4.000 filas')

    const lines = (await shop('export', 'clients')).stdout.split('\r\n')
    expect(lines.map((line) => line.split(';')[1])).toEqual(['Nombre', ...names, undefined])
    expect([lines[0].split(';')[0], lines.at(-1)]).toEqual(['\ufeffCódigo', ''])

    const workbook = path.resolve('tests/data/awkward/16-ods-message.ods')
    expect((await shop('import', 'clients', workbook, '--dry-run')).stdout).toContain('Nueva: Ane Ruiz')

    copyFileSync(sample('valoraciones'), path.join(cwd, 'valoraciones.csv'))
    await expect(shop('import', 'valuations', 'valoraciones.csv')).rejects.toMatchObject({
      code: 1,
      // Nothing of the shop's: only npm's own note of the exit code.
      stdout: expect.stringMatching(/^(\{\s*"error": \{[^}]*\}\s*\}\n)?$/),
      stderr: expect.stringContaining(
        'Fila 4, columna «Cliente» (chloe@example.com): No hay ningún cliente «chloe@example.com»',
      ),
    })
  } finally {
    await storage.discard()
  }
})
