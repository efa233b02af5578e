import { afterEach, describe, expect, test, vi } from 'vitest'

import { settleForwarding } from '@/platform/http/forwarding'
import { fixedHeaders } from '@/platform/http/security-headers'
import { environment } from '@/platform/settings/environment'

afterEach(() => vi.unstubAllEnvs())

function settingsWith(given) {
  for (const [name, value] of Object.entries(given)) vi.stubEnv(name, value)
  return environment()
}

test.each([
  ['PORT', '70000'],
  ['HOST', 'http://0.0.0.0'],
  ['SITE_URL', 'https://example.com/tienda'],
  ['DATABASE_URL', 'mysql://tienda:mi-clave@localhost/tienda'],
  ['PAYLOAD_SECRET', 'mi-clave'],
  ['SMTP_URL', 'mail.example.com'],
  ['MAIL_FROM', 'Tienda'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['ADMIN_EMAIL', 'tienda'],
  ['S3_ENDPOINT', 'https://tienda:mi-clave@s3.example.com'],
  ['S3_REGION', 'eu west'],
  ['S3_BUCKET', 'tienda/fotos'],
])('a wrong %s is named, with what it should be and without repeating it', (name, value) => {
  expect(() => settingsWith({ [name]: value })).toThrow(
    new RegExp(`^El ajuste ${name} no es válido: debe ser`),
  )
  expect(environment).not.toThrow(/mi-clave|debe ser un texto\./)
})

test('a bucket with a setting left out is refused, and never taken for the disk', () => {
  const some = { S3_ENDPOINT: 'https://s3.example.com/', S3_BUCKET: 'tienda', S3_ACCESS_KEY_ID: 'id' }
  expect(() => settingsWith(some)).toThrow('El ajuste S3_SECRET_ACCESS_KEY')
  expect(settingsWith({ S3_SECRET_ACCESS_KEY: 'x' }).bucket.endpoint).toBe('https://s3.example.com')
})

test('a shop on plain HTTP does not tell browsers to insist on HTTPS', () => {
  expect(fixedHeaders('http://192.168.1.20:3000').has('strict-transport-security')).toBe(false)
})

describe('forwarded headers', () => {
  function arriving(remoteAddress, settings, more = {}) {
    const headers = {
      'x-forwarded-for': '203.0.113.9, 192.0.2.7',
      'x-forwarded-host': 'example.net',
      'x-berriro-caller': 'someone else',
      ...more,
    }
    settleForwarding({ headers, socket: { remoteAddress } }, settingsWith(settings))
    return headers
  }

  test.each([
    ['', '10.1.2.3'],
    ['false', '10.1.2.3'],
    ['127.0.0.1, 10.0.0.0/16', '10.1.2.3'],
    ['::1', '2001:db8::1'],
  ])('with TRUST_PROXY=%j are dropped when %s sends them', (TRUST_PROXY, peer) => {
    expect(arriving(peer, { TRUST_PROXY })).toEqual({ 'x-berriro-caller': peer })
  })

  test.each([
    ['true', '10.1.2.3'],
    ['127.0.0.1, 10.0.0.0/8', '10.1.2.3'],
    ['127.0.0.1', '::ffff:127.0.0.1'],
    ['::1', '::1'],
  ])('with TRUST_PROXY=%j are believed of %s, as far as the last caller named', (TRUST_PROXY, peer) => {
    expect(arriving(peer, { TRUST_PROXY })['x-berriro-caller']).toBe('192.0.2.7')
  })

  test("name the site's host for its own pages, whatever a proxy called it", () => {
    const SITE_URL = 'https://tienda.example.com'
    expect(arriving('10.1.2.3', { SITE_URL }, { origin: SITE_URL })['x-forwarded-host']).toBe(
      'tienda.example.com',
    )
  })
})
