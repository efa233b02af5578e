import type { DataFromGlobalSlug, FlattenedField, GlobalSlug, PayloadRequest } from 'payload'

import type { Locale } from '@/domain/locale'
import { basqueName, type Glossary, inBasque } from '@/domain/translation'

import { readGlossary } from './glossary'

type Holder = Record<string, unknown>

/** The fields that have a Basque one beside them. */
function translatable(fields: FlattenedField[]): FlattenedField[] {
  return fields.filter((field) => fields.some(({ name }) => name === basqueName(field.name)))
}

function allInBasque(glossary: Glossary, fields: FlattenedField[], holder: Holder): Holder {
  const names = translatable(fields).map(({ name }) => name)
  const doc = inBasque(glossary, holder, names)
  for (const field of fields) {
    const inner = doc[field.name] as Holder | Holder[] | undefined
    if (!inner || !('flattenedFields' in field)) continue
    const translate = (each: Holder): Holder => allInBasque(glossary, field.flattenedFields, each)
    doc[field.name] = Array.isArray(inner) ? inner.map(translate) : translate(inner)
  }
  return doc
}

/** A global as a family reads it. It is for showing: never save it back. A `draft` stands in for what is stored. */
export async function readGlobalIn<Slug extends GlobalSlug>(
  req: PayloadRequest,
  slug: Slug,
  locale: Locale,
  draft?: Holder,
): Promise<DataFromGlobalSlug<Slug>> {
  const stored: object = await req.payload.findGlobal({ slug, depth: 1, data: draft, req })
  const fields = req.payload.globals.config.find((global) => global.slug === slug)?.flattenedFields ?? []
  const shown = locale === 'es' ? stored : allInBasque(await readGlossary(req), fields, stored as Holder)
  return shown as DataFromGlobalSlug<Slug>
}
