import { once } from 'node:events'

import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

import { freePort } from './server'

/** A real SMTP server on loopback that keeps what it receives, and can go down and come back on its port. */
export async function startSmtp() {
  const port = await freePort()
  const received = []
  let server

  const smtp = {
    url: `smtp://127.0.0.1:${port}`,
    /** Parsed messages whose envelope names `address`, oldest first. */
    to: (address) => received.filter(({ recipients }) => recipients.includes(address)),
    received,
    async up() {
      server = new SMTPServer({
        disabledCommands: ['AUTH', 'STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onData(stream, { envelope }, done) {
          simpleParser(stream).then((message) => {
            received.push({ ...message, recipients: envelope.rcptTo.map(({ address }) => address) })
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
