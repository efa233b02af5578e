import type { PayloadRequest } from 'payload'

import { OUR_GLOSSARY } from '@/domain/copy/glossary'
import type { Locale } from '@/domain/locale'
import { type Glossary, inBasque } from '@/domain/translation'
import { query, sql } from '@/platform/database/query'

/** Ours and the codes'. Lines, garments and products carry copies of the codes' labels, so a label's Basque serves them all. */
export async function readGlossary(req: PayloadRequest): Promise<Glossary> {
  const labels = await query<{ es: string; eu: string }>(
    req,
    sql`select label as es, label_eu as eu from codes where label_eu is not null order by updated_at, id`,
  )
  return new Map([...OUR_GLOSSARY, ...labels.map(({ es, eu }) => [es, eu] as const)])
}

/** Those records with those of their texts in that language: `inLocale(req, lines, ['label'], locale)`. */
export async function inLocale<Doc extends object>(
  req: PayloadRequest,
  docs: Doc[],
  names: (keyof Doc & string)[],
  locale: Locale,
): Promise<Doc[]> {
  if (locale === 'es' || docs.length === 0) return docs
  const glossary = await readGlossary(req)
  return docs.map((doc) => inBasque(glossary, doc, names))
}
