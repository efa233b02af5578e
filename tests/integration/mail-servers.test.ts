import { connect } from 'node:net'

import SMTPTransport from 'nodemailer/lib/smtp-transport'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'

import { queueMail } from '@/features/mail/use-cases/queue-mail'
import { retryAllMail } from '@/features/mail/use-cases/troubled-mail'
import { inTransaction } from '@/platform/database/transaction'
import { runDueJobs } from '@/platform/runtime/jobs'

import { staff, uniqueEmail } from '../support/records'
import { payload, req, rows } from '../support/shop'
import { startSmtp } from '../support/smtp'

const [USER, PASSWORD] = ['tienda@example.com', 'cl@ve/ñ:1']
const ACCOUNT = `${encodeURIComponent(USER)}:${encodeURIComponent(PASSWORD)}`
/** smtp-server's own certificate is self-signed. */
const ANY_CERTIFICATE = '?tls.rejectUnauthorized=false'
const NO_TLS = { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }

afterEach(async () => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
  await rows('delete from mails; delete from payload_jobs')
})

/** A server that asks for a sign-in. Whatever host `SMTP_URL` names, the connection is made to it. */
async function serverAt(url, options = {}) {
  const passwordsSeen = []
  const smtp = await startSmtp({
    ...options,
    onAuth({ username, password }, _, done) {
      passwordsSeen.push(password)
      done(password === PASSWORD ? null : new Error('Wrong password'), { user: username })
    },
  })
  onTestFinished(smtp.down)
  vi.spyOn(SMTPTransport.prototype, 'getSocket').mockImplementation((_, done) => {
    const connection = connect(smtp.port, '127.0.0.1', () => done(null, { connection }))
  })
  vi.stubEnv('SMTP_URL', url)
  return { ...smtp, passwordsSeen }
}

/** Gives what the outbox says of the message after one try. */
async function send(to = uniqueEmail()) {
  await inTransaction(req, (inner) => queueMail(inner, to, { subject: 'Prueba', paragraphs: ['Hola'] }))
  await runDueJobs(payload)
  return (await rows('select status, last_error as error from mails where "to" = $1', [to]))[0]
}

describe('the password', () => {
  test.each([
    ['STARTTLS', 'smtp', {}],
    ['implicit TLS', 'smtps', { secure: true }],
  ])('travels over %s, to a server whose certificate is accepted', async (_, scheme, options) => {
    const url = `${scheme}://${ACCOUNT}@correo.example`
    const smtp = await serverAt(url, options)
    expect((await send()).error).toMatch(/certificate/)
    expect(smtp.passwordsSeen).toEqual([])

    vi.stubEnv('SMTP_URL', url + ANY_CERTIFICATE)
    expect((await send()).status).toBe('sent')
    expect(smtp.received).toMatchObject([{ secure: true, user: USER }])
  })

  test.each(['correo.example', '127.0.0.1.example'])(
    'is kept from %s when it offers no TLS',
    async (host) => {
      const smtp = await serverAt(`smtp://${ACCOUNT}@${host}`, NO_TLS)
      expect(await send()).toEqual({ status: 'failed', error: expect.stringContaining('No se pudo cifrar') })
      expect(smtp.passwordsSeen).toEqual([])
    },
  )

  test.each([
    'localhost',
    '127.0.0.1',
    '[::1]',
    'correo.example?requireTLS=false',
    'correo.example?ignoreTLS=true',
  ])('goes without TLS to %s', async (host) => {
    const smtp = await serverAt(`smtp://${ACCOUNT}@${host}`, NO_TLS)
    await send()
    expect(smtp.received).toMatchObject([{ secure: false, user: USER }])
  })

  test('is not needed by a relay, and then neither is TLS', async () => {
    await serverAt('smtp://correo.example', { disabledCommands: ['STARTTLS', 'AUTH'] })
    expect((await send()).status).toBe('sent')
  })

  test('when wrong fails each message at once, and one press sends them all afterwards', async () => {
    const smtp = await serverAt(`smtp://tienda:otra@correo.example${ANY_CERTIFICATE}`)
    const refused = { status: 'failed', error: expect.stringMatching(/el usuario o la contraseña.*535/) }
    expect([await send(), await send()]).toEqual([refused, refused])

    vi.stubEnv('SMTP_URL', `smtp://${ACCOUNT}@correo.example${ANY_CERTIFICATE}`)
    await retryAllMail(staff.req)
    await runDueJobs(payload)
    expect(smtp.received).toHaveLength(2)
  })
})

test.each([
  [550, 'failed', 0],
  [451, 'queued', 1],
])('a %i leaves the message %s', async (code, status, jobs) => {
  const smtp = await serverAt(`smtp://${ACCOUNT}@localhost`, NO_TLS)
  smtp.refusals.set('nadie@example.com', code)
  expect(await send('nadie@example.com')).toEqual({
    status,
    error: expect.stringMatching(`no admite esta dirección.*${code}`),
  })
  expect(await rows('select from payload_jobs')).toHaveLength(jobs)
})

test.each([
  ['https://tienda.example.com', 'tienda.example.com'],
  ['http://192.0.2.7:3000', '[192.0.2.7]'],
  ['http://[2001:db8::7]', '[ipv6:2001:db8::7]'],
])('the shop at %s greets as %s', async (site, greeting) => {
  const smtp = await serverAt(`smtp://${ACCOUNT}@localhost`, NO_TLS)
  vi.stubEnv('SITE_URL', site)
  await send()
  expect(smtp.received).toMatchObject([{ greeting }])
})

test.each([
  [USER, '', USER],
  [USER, 'Otra <hola@example.com>', 'hola@example.com'],
  ['apikey', '', 'no-responder@tienda.example.com'],
])('the account %s with MAIL_FROM «%s» sends from %s', async (user, mailFrom, address) => {
  const smtp = await serverAt(
    `smtp://${ACCOUNT.replace(/^[^:]+/, encodeURIComponent(user))}@localhost`,
    NO_TLS,
  )
  vi.stubEnv('MAIL_FROM', mailFrom)
  vi.stubEnv('SITE_URL', 'https://tienda.example.com')
  await send()
  expect(smtp.received).toMatchObject([{ sender: address, from: { value: [{ address }] } }])
})
