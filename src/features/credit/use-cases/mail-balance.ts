import type { PayloadRequest } from 'payload'

import { eurosIn } from '@/domain/mail/languages'
import { queueMail } from '@/features/mail/use-cases/queue-mail'
import { addresseeOf } from '@/features/notifications/use-cases/notify-family'
import { isRealOnTrial } from '@/shop/trial'

import { type CreditNews, WORDING } from '../texts/mail'

/** It is also how a family learns that someone else has spent its credit. */
export async function mailBalance(
  req: PayloadRequest,
  id: number,
  news: CreditNews,
  { amountCents, leftCents }: { amountCents: number; leftCents: number },
): Promise<void> {
  const { client, to } = await addresseeOf(req, { client: id })
  if (!to || (await isRealOnTrial(req, client))) return
  const { language } = client
  const words = WORDING[language]
  await queueMail(
    req,
    to,
    {
      subject: words.subjects[news],
      paragraphs: [
        words.greeting({ name: client.contact ?? client.name }),
        words.news[news]({ amount: eurosIn(language, amountCents) }),
      ],
      facts: [[words.left, eurosIn(language, leftCents)]],
      smallPrint: words.notYou,
      language,
    },
    { about: { client: id } },
  )
}
