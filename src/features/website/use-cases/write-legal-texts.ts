import { convertMarkdownToLexical, editorConfigFactory } from '@payloadcms/richtext-lexical'
import type { Payload, PayloadRequest } from 'payload'

import { LEGAL_SLUGS } from '@/domain/legal'
import type { LegalText } from '@/payload-types'
import { lockName } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'

import { STARTING_TEXTS } from '../texts/legal'

export function legalBody(payload: Payload, markdown: string): LegalText['body'] {
  const field = payload.collections['legal-texts'].config.flattenedFields.find(
    (each) => each.type === 'richText',
  )
  if (!field) throw new Error('The legal texts have no rich text field')
  return convertMarkdownToLexical({ editorConfig: editorConfigFactory.fromField({ field }), markdown })
}

/** Publishes the starting text of each legal page that the shop does not have yet. */
export function writeLegalTexts(outer: PayloadRequest): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockName(req, 'legal-texts')
    const { docs } = await req.payload.find({ collection: 'legal-texts', select: { slug: true }, req })
    for (const slug of LEGAL_SLUGS) {
      if (docs.some((doc) => doc.slug === slug)) continue
      const { title, markdown } = STARTING_TEXTS[slug]
      const data = { slug, title, body: legalBody(req.payload, markdown), _status: 'published' as const }
      await req.payload.create({ collection: 'legal-texts', data, req })
    }
  })
}
