import { once } from 'node:events'

import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

import { freePort } from './server'

/**
 * A real SMTP server on loopback that keeps what it receives, and can go down and come back on its port.
 * Without `options`, which are smtp-server's, it offers neither TLS nor sign-in.
 */
export async function startSmtp(options = { disabledCommands: ['AUTH', 'STARTTLS'] }) {
  const port = await freePort()
  const received = []
  let server

  const smtp = {
    port,
    url: `smtp://127.0.0.1:${port}`,
    /** Parsed messages whose envelope names `address`, oldest first. */
    to: (address) => received.filter(({ recipients }) => recipients.includes(address)),
    received,
    /** The reply code for each recipient that it should turn down. */
    refusals: new Map(),
    async up() {
      server = new SMTPServer({
        ...options,
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo({ address }, _, done) {
          const responseCode = smtp.refusals.get(address)
          done(responseCode && Object.assign(new Error('Mailbox unavailable'), { responseCode }))
        },
        onData(stream, { envelope, secure, user, hostNameAppearsAs: greeting }, done) {
          simpleParser(stream).then((message) => {
            const recipients = envelope.rcptTo.map(({ address }) => address)
            received.push({
              ...message,
              recipients,
              sender: envelope.mailFrom.address,
              secure,
              user,
              greeting,
            })
            done()
          }, done)
        },
      })
      server.on('error', () => undefined)
      await once(server.listen(port, '127.0.0.1'), 'listening')
    },
    down: () => new Promise((resolve) => server.close(resolve)),
  }
  await smtp.up()
  return smtp
}

/** The address behind a message's button, which its text part must carry too. */
export function linkIn({ html, text }) {
  const [, link] = /<a href="([^"]+)"/.exec(html)
  if (!text.includes(link)) throw new Error('The text part lacks the link')
  return link
}
