import type { Payload } from 'payload'

import { LEGAL_SLUGS } from '@/domain/legal'
import type { Locale } from '@/domain/locale'
import { inBasque } from '@/domain/translation'
import type { LegalText } from '@/payload-types'

/**
 * The newest version, or the newest published one. Not the document itself: restoring an old draft
 * overwrites that, and the site must go on showing what was last published.
 */
export async function readLegalText(
  payload: Payload,
  slug: string,
  which: 'published' | 'newest',
  locale: Locale = 'es',
): Promise<LegalText | null> {
  if (!LEGAL_SLUGS.some((known) => known === slug)) return null
  const { docs } = await payload.findVersions({
    collection: 'legal-texts',
    where: {
      'version.slug': { equals: slug },
      ...(which === 'published' && { 'version._status': { equals: 'published' } }),
    },
    sort: '-id',
    limit: 1,
  })
  const text = docs[0]?.version ?? null
  // With no glossary: legal texts get no Basque from us.
  return text && locale === 'eu' ? inBasque(new Map(), text, ['title', 'body']) : text
}
