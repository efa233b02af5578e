import type { PayloadRequest, Where } from 'payload'
import { z } from 'zod'

import { messageSchema } from '@/domain/contact'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import { type Allowance, countTry } from '@/platform/auth/rate-limit'
import { lockName } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { environment } from '@/platform/settings/environment'

import { messagePath } from '../queries/inbox'
import { messageLetter } from './message-letter'

const ALLOWANCE: Allowance = {
  name: 'contact',
  minutes: 60,
  perCallerAndAddress: 3,
  perCaller: 10,
  perAddress: 6,
}

/** `website` is a field that people never see, so whoever fills it in is a program. */
const formSchema = messageSchema.extend({ website: z.unknown().optional() })

/** The shop's address or, until it has one, its staff's. */
async function whomToTell(req: PayloadRequest): Promise<string[]> {
  const { email } = await req.payload.findGlobal({ slug: 'shop', req })
  if (email) return [email]
  const where = { role: { equals: 'admin' } }
  const { docs } = await req.payload.find({ collection: 'users', where, pagination: false, req })
  return docs.map((user) => user.email)
}

/** Someone who never got the answer sends it again. */
async function isRepeated(req: PayloadRequest, values: Record<string, unknown>): Promise<boolean> {
  const since = new Date(Date.now() - ALLOWANCE.minutes * 60_000)
  const same = Object.entries(values).flatMap(([name, equals]): Where[] =>
    equals ? [{ [name]: { equals } }] : [],
  )
  const where = { and: [...same, { createdAt: { greater_than: since } }] }
  return (await req.payload.count({ collection: 'messages', where, req })).totalDocs > 0
}

/**
 * Stores a visitor's message and tells the shop. A program is thanked like anyone, and ignored. Nothing
 * is mailed to the address that was typed, so the form cannot be used to write to strangers.
 */
export async function sendMessage(outer: PayloadRequest, values: unknown): Promise<void> {
  const { website, ...data } = formSchema.parse(values)
  if (website) return
  await countTry(outer, ALLOWANCE, data.email)

  await inTransaction(outer, async (req) => {
    await lockName(req, `contact ${data.email}`)
    if (await isRepeated(req, data)) return
    const { id } = await req.payload.create({ collection: 'messages', data, req })
    const letter = messageLetter(data, environment().siteUrl + messagePath(id))
    for (const address of await whomToTell(req))
      await queueMail(req, address, letter, { replyTo: data.email, about: { message: id } })
  })
}
