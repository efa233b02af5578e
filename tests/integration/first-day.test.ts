import { afterAll, expect, test, vi } from 'vitest'

import { installationGaps, isPublicAddress } from '@/features/first-day/queries/installation-gaps'
import { stepsLeft } from '@/features/first-day/queries/steps-left'
import { addUsualCodes } from '@/features/first-day/use-cases/add-usual-codes'
import { settleFigures } from '@/features/first-day/use-cases/settle-figures'
import { sendTestMail } from '@/features/mail/use-cases/send-test-mail'
import { giveSampleDetails, removeSampleDetails } from '@/features/sample-data/use-cases/sample-details'
import { shopLinks } from '@/features/website/site/shop-links'

import { newClient, openBag, staff } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { startSmtp } from '../support/smtp'

afterAll(() => vi.unstubAllEnvs())
const read = (slug) => payload.findGlobal({ slug })

test('the usual codes come once, as her own, and never beside hers', async () => {
  await addUsualCodes(req)
  expect(await rows('select id from codes')).toHaveLength(2)

  await rows('delete from codes')
  expect(await stepsLeft(req)).toMatchObject({ codes: true, firstBag: true })
  await Promise.all([addUsualCodes(req), addUsualCodes(req)])
  expect(await rows('select sample from codes')).toEqual(Array(8).fill({ sample: false }))
  await openBag(await newClient())
  expect(await stepsLeft(req)).toMatchObject({ codes: false, firstBag: false })
})

test.each([
  ['blank', 'confirm', [null, null, null]],
  ['confirm', 'blank', ['+3.500', '+140', '+50']],
])(
  'the figures are asked about until she says %s, and a late %s changes nothing',
  async (first, late, left) => {
    await rows('delete from figures')
    expect((await stepsLeft(req)).figures).toBe(true)
    for (const answer of [first, late]) await settleFigures(req, answer)
    const { garments, families, monthly, love } = await read('figures')
    expect([garments, families, monthly].map(({ value }) => value ?? null)).toEqual(left)
    expect([garments.text, love.value]).toEqual(['prendas con una segunda vida', '100 %'])
    expect((await stepsLeft(req)).figures).toBe(false)
  },
)

test('the demo’s details show every channel, and leave with the trial unless she has replaced them', async () => {
  await giveSampleDetails(req)
  expect(Object.values(shopLinks(await read('shop'), 'es'))).not.toContain(null)
  await payload.updateGlobal({ slug: 'shop', data: { instagram: 'mitienda' } })
  await removeSampleDetails(req)
  expect((await stepsLeft(req)).details).toEqual([
    'Dirección',
    'Teléfono',
    'WhatsApp',
    'Email',
    'Titular',
    'NIF',
  ])
})

test('a test mail goes to whoever asks, or says why it cannot', async () => {
  const { email } = staff.req.user
  const gaps = () => installationGaps().map(({ name }) => name)
  expect(gaps().slice(0, 2)).toEqual(['Correo', 'Dirección de la web'])
  await expect(sendTestMail(staff.req)).rejects.toThrow('falta el ajuste SMTP_URL')

  const smtp = await startSmtp()
  vi.stubEnv('SMTP_URL', smtp.url)
  expect(gaps()).not.toContain('Correo')
  await sendTestMail(staff.req)
  expect(smtp.to(email).map(({ subject }) => subject)).toEqual(['Correo de prueba'])
  await smtp.down()
  await expect(sendTestMail(staff.req)).rejects.toThrow('No se pudo conectar con el servidor de correo')
})

test('an address on the shop’s own machine or network is not one that families can open', () => {
  const own = [
    'localhost:3000',
    '127.0.0.1',
    '[::1]',
    '192.168.1.20:3000',
    '10.0.0.4',
    '172.20.1.1',
    'caja',
    'caja.local',
  ]
  const open = ['tienda.example.com', '10.example.com', '203.0.113.7']
  expect([...own, ...open].filter((host) => isPublicAddress(`http://${host}`))).toEqual(open)
})
