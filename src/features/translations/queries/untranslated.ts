import type { Field, PayloadRequest, SanitizedGlobalConfig } from 'payload'

import { productReference } from '@/domain/catalogue/product'
import { LANGUAGE_NAMES } from '@/domain/client'
import { LEGAL_SLUGS } from '@/domain/legal'
import { untranslatedWording } from '@/domain/mail/edited-wording'
import { VALUATION_MAIL_NAMES, VALUATION_MAILS } from '@/domain/mail/kinds'
import { basqueName, type Glossary, lacksBasque } from '@/domain/translation'
import { editProductPath } from '@/features/catalogue/paths'
import { readLegalText } from '@/features/website/queries/legal-texts'
import { query, sql } from '@/platform/database/query'

import { fieldPath } from '../paths'
import { readGlossary } from './glossary'

/** A text that Basque pages show in Spanish. */
export interface Gap {
  /** Which field it is, in the words of its form. */
  place: string
  text: string
  href: string
}

export interface GapList {
  title: string
  gaps: Gap[]
}

type Holder = Record<string, unknown>

/** A field of a form, in one of its tabs, groups or rows. */
interface Spot {
  holder: Holder
  path: string[]
  labels: string[]
  tab: string
}

function enter({ holder, path, labels, tab }: Spot, name: string | undefined, label: unknown): Spot {
  return {
    holder: name === undefined ? holder : ((holder[name] ?? {}) as Holder),
    path: name === undefined ? path : [...path, name],
    labels: typeof label === 'string' ? [...labels, label] : labels,
    tab,
  }
}

/** Every text of a form that has a Basque field beside it. */
function textsOf(fields: Field[], spot: Spot): (Spot & { name: string })[] {
  const nameOf = (field: object): string | undefined => (field as { name?: string }).name
  return fields.flatMap((field) => {
    if (field.type === 'tabs') {
      return field.tabs.flatMap((tab) =>
        textsOf(tab.fields, { ...enter(spot, nameOf(tab), tab.label), tab: tab.label as string }),
      )
    }
    const name = nameOf(field)
    const inner = enter(spot, name, 'label' in field && field.label)
    if (field.type === 'array') {
      return Object.keys(inner.holder).flatMap((index) =>
        textsOf(field.fields, enter(inner, index, `n.º ${String(Number(index) + 1)}`)),
      )
    }
    if ('fields' in field) return textsOf(field.fields, inner)
    const hasBasque = name && fields.some((other) => nameOf(other) === basqueName(name))
    return hasBasque ? [{ ...spot, labels: inner.labels, name }] : []
  })
}

async function inGlobal(
  req: PayloadRequest,
  glossary: Glossary,
  { slug, label, fields }: SanitizedGlobalConfig,
): Promise<GapList> {
  const stored: object = await req.payload.findGlobal({ slug, req })
  const gaps = textsOf(fields, { holder: stored as Holder, path: [], labels: [], tab: '' })
    .filter(({ holder, name }) => lacksBasque(glossary, holder, name))
    .map(({ holder, name, path, labels, tab }) => {
      const href = fieldPath(`/admin/globals/${slug}`, [...path, basqueName(name)].join('.'), tab)
      return { place: labels.join(' › '), text: String(holder[name]), href }
    })
  return { title: label as string, gaps }
}

async function inLegalTexts({ payload }: PayloadRequest): Promise<Gap[]> {
  const { docs } = await payload.find({ collection: 'legal-texts', select: { slug: true } })
  const gaps: Gap[] = []
  for (const slug of LEGAL_SLUGS) {
    const text = await readLegalText(payload, slug, 'published')
    const id = docs.find((doc) => doc.slug === slug)?.id
    if (!text || !id) continue
    const form = `/admin/collections/legal-texts/${String(id)}`
    for (const [name, place] of Object.entries({ title: 'Título', body: 'Texto' })) {
      if (lacksBasque(new Map(), text, name))
        gaps.push({ place, text: text.title, href: fieldPath(form, basqueName(name)) })
    }
  }
  return gaps
}

async function inMail(req: PayloadRequest): Promise<Gap[]> {
  const texts = await req.payload.findGlobal({ slug: 'mail-texts', req })
  return VALUATION_MAILS.flatMap((kind) =>
    Object.entries(untranslatedWording(texts, kind)).map(([part, text]) => ({
      place: `${VALUATION_MAIL_NAMES[kind]} › ${part === 'subject' ? 'Asunto' : 'Mensaje'}`,
      text,
      href: fieldPath('/admin/globals/mail-texts', `eu.${kind}.${part}`, LANGUAGE_NAMES.eu),
    })),
  )
}

async function inCodes(req: PayloadRequest, glossary: Glossary): Promise<Gap[]> {
  const { docs } = await req.payload.find({ collection: 'codes', pagination: false, req })
  return docs
    .filter((code) => lacksBasque(glossary, code, 'label'))
    .map(({ id, code, label }) => ({
      place: code,
      text: label,
      href: fieldPath(`/admin/collections/codes/${String(id)}`, basqueName('label')),
    }))
}

/** A kind has no Basque field: it takes the Basque of the code with that label. */
const PRODUCT_TEXTS = [
  { name: 'name', field: 'nameEu', label: 'Nombre' },
  { name: 'description', field: 'descriptionEu', label: 'Descripción' },
  { name: 'kind', field: 'kind', label: 'Clase de prenda: escribe la etiqueta de un código' },
] as const

/** Those on the web or on their way to it. What is a code's label is translated once, with the code. */
async function inProducts(req: PayloadRequest, glossary: Glossary): Promise<Gap[]> {
  const products = await query<{ id: number } & Record<'name' | 'description' | 'kind', string | null>>(
    req,
    sql`select id, case when name_eu is null and name not in (select label from codes) then name end as name,
               case when description_eu is null then description end as description,
               case when kind not in (select label from codes) then kind end as kind
        from products where active and sold is not true order by publish_on desc, id desc`,
  )
  return products.flatMap((product) =>
    PRODUCT_TEXTS.filter(({ name }) => lacksBasque(glossary, product, name)).map(
      ({ name, field, label }) => ({
        place: `${productReference(product.id)} › ${label}`,
        text: product[name] ?? '',
        href: fieldPath(editProductPath(product.id), field),
      }),
    ),
  )
}

/** What families would read in Spanish on a Basque page, by the screen where it is written. */
export async function findUntranslated(req: PayloadRequest): Promise<GapList[]> {
  const glossary = await readGlossary(req)
  const lists: GapList[] = []
  for (const global of req.payload.globals.config) lists.push(await inGlobal(req, glossary, global))
  lists.push(
    { title: 'Textos legales', gaps: await inLegalTexts(req) },
    { title: 'Textos de los correos', gaps: await inMail(req) },
    { title: 'Códigos', gaps: await inCodes(req, glossary) },
    { title: 'Productos', gaps: await inProducts(req, glossary) },
  )
  return lists.filter(({ gaps }) => gaps.length > 0)
}
