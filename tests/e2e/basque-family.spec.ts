import {
  api,
  button,
  clientByEmail,
  createBag,
  download,
  expect,
  expectAccessible,
  expectToast,
  field,
  PHONE,
  region,
  test,
} from '../support/browser'
import { mailTo, useShopWithMail } from '../support/mail-browser'
import { expectNoSpanish } from '../support/no-spanish'
import { readPdf } from '../support/pdf'
import { linkIn } from '../support/smtp'

const shop = useShopWithMail()

const ANE = { email: 'ane@example.com', password: 'sekretua' }
const ADDRESS = { address: 'Adibide kalea 1' }
const IBAN = 'ES91 2100 0418 4502 0005 1332'

const link = (scope, name) => scope.getByRole('link', { name, exact: true })
const option = (page, name) => page.getByRole('button', { name })

async function expectFault(page, label, message, options = {}) {
  await expect(field(page, label)).toHaveAccessibleDescription(message)
  await expectNoSpanish(page, options)
}

async function signIn(page, { email, password }) {
  await field(page, 'Helbide elektronikoa').fill(email)
  await field(page, 'Pasahitza').fill(password)
  await button(page, 'Hasi saioa').click()
}

test('a family registers, answers its offer, is paid and takes its data without meeting Spanish', async ({
  visit,
}) => {
  test.slow()
  const [page, staff] = [await visit(shop), await visit(shop, shop.staff)]
  await api(staff, 'POST', '/globals/shop', {
    ...ADDRESS,
    legalName: 'Berriro',
    taxId: 'A11111119',
    basque: true,
  })
  await api(staff, 'POST', '/globals/settings', { creditMode: 'si' })
  await api(staff, 'POST', '/codes', { code: 'PA1', label: 'Pantalón', labelEu: 'Galtzak', costBp: 4000 })
  let client, bag

  await test.step('registering', async () => {
    await page.goto('/eu/cuenta')
    await expect(page).toHaveURL('/eu/auth')
    await button(page, 'Baztertu cookieak').click()
    await page.getByRole('tab', { name: 'Eman izena' }).click()
    await field(page, 'Izena').fill('Ane')
    await field(page, 'Helbide elektronikoa').fill('ane')
    await field(page, 'Telefonoa').fill('12')
    await field(page, 'Jaiotze-data').fill('31/02/1990')
    await field(page, 'Pasahitza').fill('abc')
    await button(page, 'Sortu kontua').click()
    await expect(page.getByRole('tabpanel').getByRole('alert')).toHaveCount(5)
    await expectFault(page, 'Pasahitza', /gutxienez 6 karaktere izan behar ditu/)

    await field(page, 'Abizenak').fill('Etxeberria')
    await field(page, 'Helbide elektronikoa').fill(ANE.email)
    await field(page, 'Telefonoa').fill('688 12 34 56')
    await field(page, 'Jaiotze-data').fill('19/10/1990')
    await field(page, 'Pasahitza').fill(ANE.password)
    await button(page, 'Sortu kontua').click()
    await expect(page.getByText('Kontua sortu da!')).toBeVisible()

    const confirmation = linkIn(await mailTo(shop, ANE.email, /^Berretsi /))
    await page.goto(confirmation)
    await expectNoSpanish(page)
    await button(page, 'Jarraitu').click()
    await expect(page).toHaveURL('/eu/cuenta')
    await expect(page.getByText('Zure kontua berretsita dago')).toBeVisible()
    await expectNoSpanish(page)
    await page.goto(confirmation)
    await expect(page.getByText('Estekak ez du balio')).toBeVisible()
    await expectNoSpanish(page)

    client = await clientByEmail(staff, ANE.email)
    expect(client.language).toBe('eu')
  })

  await test.step('the offer, through its link', async () => {
    bag = await createBag(staff, client)
    const phone = await visit(shop, null, PHONE)
    await phone.goto(linkIn(await mailTo(shop, ANE.email, /^Zure balorazioa prest dago/)))
    await expect(phone).toHaveURL(/\/eu\/v\//)
    await expect(region(phone, 'Eskaintza onartzen duzu?')).toContainText('2 jantzi: 12,64 €')
    await expect(region(phone, 'Jantziz jantzi')).toContainText('Galtzak')
    await expectAccessible(phone)
    await button(phone, 'Baztertu').click()
    await expectNoSpanish(phone)
    await button(phone, 'Itzuli').click()

    await phone.context().setOffline(true)
    await button(phone, 'Onartu balorazioa').click()
    await expectToast(phone, 'Ez dago konexiorik')
    await phone.context().setOffline(false)
    await button(phone, 'Onartu balorazioa').click()
    await expectToast(phone, 'Balorazioa onartu duzu')

    await option(phone, 'Banku-transferentzia').click()
    await field(phone, 'IBAN').fill(IBAN.replace('1332', '1333'))
    await button(phone, 'Gorde IBANa').click()
    await expectFault(phone, 'IBAN', /kontrol-digituak ez datoz bat/)
    await field(phone, 'IBAN').fill(IBAN)
    await field(phone, 'Kontuaren titularra').fill('Ane Etxeberria')
    await button(phone, 'Gorde IBANa').click()
    await expectToast(phone, 'IBANa gorde da')
    await option(phone, /^Birziklatu/).click()
    await expect(phone.getByText('Geuk birziklatuko ditugu')).toBeVisible()
    await expectNoSpanish(phone)

    await phone.goto('/eu/v/ez-dago')
    await expect(phone.getByText('Esteka hau jada ez dabil')).toBeVisible()
    await expectNoSpanish(phone)
  })

  await test.step('being paid, in the account', async () => {
    await page.goto(`/eu/cuenta/valoracion/${bag.id}`)
    await option(page, 'Dendako balea').click()
    await expectNoSpanish(page)
    await button(page, 'Bai, balea nahi dut').click()
    await expect(region(page, 'Erosketa-agiria')).toBeVisible()
    await expectNoSpanish(page)
    await mailTo(shop, ANE.email, /^Prest duzu zure balea/)
    await link(page, 'Ikusi nire saldoa').click()
    await expect(page).toHaveURL('/eu/cuenta?section=vale')
  })

  await test.step('every section', async () => {
    const sections = page.getByRole('navigation', { name: 'Zure kontuaren menua' }).getByRole('link')
    await expect(sections).toHaveCount(8)
    for (const section of await sections.all()) {
      await section.click()
      await expect(section).toHaveAttribute('aria-current', 'page')
      await expectNoSpanish(page)
      const strays = page.getByRole('main').locator('a[href^="/"]:not([href^="/eu"])')
      await expect(strays).toHaveCount(0)
    }

    await page.goto('/eu/cuenta?section=datos')
    await field(page, 'NAN edo AIZ').fill('11111111A')
    await button(page, 'Gorde IFZa').click()
    await field(page, 'Helbide elektronikoa').fill('ane.berria@example.com')
    await button(page, 'Gorde aldaketak').click()
    await expect(button(page, 'Utzi aldaketa bertan behera')).toBeVisible()
    await expectFault(page, 'NAN edo AIZ', /^IFZa ez da zuzena/)

    await link(page, 'Pasahitza').click()
    await field(page, 'Oraingo pasahitza').fill(ANE.password)
    await field(page, 'Pasahitz berria').fill('beste-sekretua')
    await field(page, 'Errepikatu pasahitz berria').fill('beste-bat')
    await button(page, 'Aldatu pasahitza').click()
    await expectFault(page, 'Errepikatu pasahitz berria', 'Pasahitzak ez datoz bat')
  })

  await test.step('the download, and asking to be erased', async () => {
    await link(page, 'Pribatutasuna').click()
    const [first] = await readPdf((await download(link(page, 'Deskargatu PDFa'))).buffer)
    expect(first.text).toContain('Zure datuak')
    await button(page, 'Ezabatu nire datuak').click()
    await button(page, 'Bai, ezabatu nire datuak').click()
    await expectFault(page, 'Zure pasahitza', 'Idatzi zure pasahitza')
    await field(page, 'Zure pasahitza').fill(ANE.password)
    await button(page, 'Bai, ezabatu nire datuak').click()
    await expect(region(page, 'Zure datuak ezabatuko ditugu')).toContainText('geratzen zaizkizu')
    await expectNoSpanish(page)
  })

  await test.step('coming back with a forgotten password', async () => {
    await button(page, 'Itxi saioa').click()
    await expect(page).toHaveURL('/eu')
    await page.goto('/eu/auth')
    await signIn(page, { ...ANE, password: 'ahaztuta' })
    await expectFault(page, 'Pasahitza', 'Helbide elektronikoa edo pasahitza ez da zuzena')
    await button(page, 'Pasahitza ahaztu duzu?').click()
    await expect(page.locator('input[name=email]')).toHaveValue(ANE.email)
    await field(page, 'Helbide elektronikoa').fill(ANE.email)
    await button(page, 'Bidali esteka').click()
    await page.goto(linkIn(await mailTo(shop, ANE.email, /^Aukeratu pasahitz berria/)))
    await button(page, 'Jarraitu').click()
    await expect(page).toHaveURL('/eu/auth/setup-password')
    await expectNoSpanish(page)
    await field(page, 'Pasahitza').fill('sekretu-berria')
    await field(page, 'Berretsi pasahitza').fill('sekretu-berria')
    await button(page, 'Gorde pasahitza').click()
    await expect(page).toHaveURL('/eu/cuenta')
    await expect(page.getByText('Pasahitza ezarri da!')).toBeVisible()
    await expectNoSpanish(page)
  })

  await test.step('changing language', async () => {
    const language = async () => (await clientByEmail(staff, ANE.email)).language
    await api(staff, 'PATCH', `/clients/${client.id}`, { ...ADDRESS, postcode: '48001', language: 'fr' })
    await link(page, 'Kontuaren datuak').click()
    await expect(button(page, 'Français')).toHaveAttribute('aria-pressed', 'true')
    await button(page, 'Castellano').click()
    await expect(page).toHaveURL('/cuenta?section=datos')
    await expect(page.locator('html')).toHaveAttribute('lang', 'es')
    await expect(page.getByText('Idioma guardado')).toBeVisible()
    expect(await language()).toBe('es')
    await button(page, 'Euskara').click()
    await expect(button(region(page, 'Zure hizkuntza'), 'Euskara')).toHaveAttribute('aria-pressed', 'true')
    expect(await language()).toBe('eu')
  })

  await test.step('the second step, which only staff have', async () => {
    await staff.goto('/eu/auth/dos-pasos')
    await field(staff, 'Pasahitza').fill(shop.staff.password)
    await button(staff, 'Jarraitu').click()
    await field(staff, 'Egiaztapen-kodea').fill('okerra')
    await button(staff, 'Aktibatu').click()
    await expectFault(staff, 'Egiaztapen-kodea', /^Kode hori ez da zuzena/, {
      except: [await staff.locator('code').innerText()],
    })
  })
})
