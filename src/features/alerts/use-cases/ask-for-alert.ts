import type { PayloadRequest } from 'payload'
import { z } from 'zod'

import { birthMonths, DAYS_TO_CONFIRM, type Wish } from '@/domain/alerts'
import { AGE_SIZES } from '@/domain/catalogue/sizes'
import { dayOf } from '@/domain/days'
import { fault } from '@/domain/faults'
import { refusalsFrom, translatedTable } from '@/domain/refusal'
import { emailSchema } from '@/domain/schemas'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import { requireSignedIn } from '@/platform/auth/guards'
import { type Allowance, countTry } from '@/platform/auth/rate-limit'
import { inTransaction } from '@/platform/database/transaction'
import { addressIn, localeToAnswer } from '@/shop/family-locale'

import { alertsPath } from '../paths'
import { faults } from '../texts/faults'
import { letters } from '../texts/letters'
import { storeWishes } from './store-wishes'

const DAY_MS = 86_400_000

const ALLOWANCE: Allowance = {
  name: 'alert',
  minutes: 60,
  perCallerAndAddress: 3,
  perCaller: 10,
  perAddress: 4,
}

const ABOUT_MONTH = { field: 'birthMonth' }
const refusal = refusalsFrom(translatedTable(faults, { no_month: ABOUT_MONTH, far_month: ABOUT_MONTH }))

/** Each size is a checkbox of its own name. */
const wishSchema = z.looseObject({ by: z.enum(['age', 'size']), birthMonth: z.string().optional() })

/** `website` is a field that people never see, so whoever fills it in is a program. */
const visitorSchema = z.object({
  email: emailSchema(fault((says) => says.noEmail)),
  website: z.unknown().optional(),
})

function readWishes(values: unknown, now: Date): Wish[] {
  const { by, birthMonth, ...ticked } = wishSchema.parse(values)
  if (by === 'size') {
    const sizes = AGE_SIZES.filter((size) => ticked[size])
    if (sizes.length === 0) throw refusal('no_size')
    return sizes.map((size) => ({ size }))
  }
  if (!birthMonth) throw refusal('no_month')
  if (!birthMonths(dayOf(now)).includes(birthMonth)) throw refusal('far_month')
  return [{ birthMonth }]
}

/** It does the same whether or not the address is on the list, so it tells nobody who is. */
export async function askForAlert(outer: PayloadRequest, values: unknown, now: Date): Promise<void> {
  const wishes = readWishes(values, now)
  const { email, website } = visitorSchema.parse(values)
  if (website) return
  await countTry(outer, ALLOWANCE, email)

  await inTransaction(outer, async (req) => {
    const token = await storeWishes(req, { email, wishes, confirmed: false }, now)
    const { name: shop } = await req.payload.findGlobal({ slug: 'shop', req })
    const expiresAt = new Date(now.getTime() + DAYS_TO_CONFIRM * DAY_MS).toISOString()
    const language = await localeToAnswer(req, email)
    const { subject, body, button, smallPrint } = letters[language].confirm
    const letter = {
      subject: subject({ shop }),
      paragraphs: [body],
      button: { label: button, url: addressIn(language, alertsPath(token)) },
      smallPrint,
      language,
    }
    await queueMail(req, email, letter, { expiresAt })
  })
}

/** An account has already proved its address, so its alert starts at once. */
export async function addOwnAlert(outer: PayloadRequest, values: unknown, now: Date): Promise<void> {
  const { email, confirmedAt } = requireSignedIn(outer)
  if (!confirmedAt) throw refusal('unconfirmed')
  const wishes = readWishes(values, now)
  await inTransaction(outer, (req) => storeWishes(req, { email, wishes, confirmed: true }, now))
}
