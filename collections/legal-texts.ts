import {
  BoldFeature,
  FixedToolbarFeature,
  HeadingFeature,
  ItalicFeature,
  lexicalEditor,
  OrderedListFeature,
  ParagraphFeature,
  UnorderedListFeature,
} from '@payloadcms/richtext-lexical'
import type { RichTextField, RichTextFieldValidation } from 'payload'
import { richText } from 'payload/shared'

import {
  BLANKS,
  brokenLinks,
  LEGAL_SLUGS,
  lengthOf,
  MAX_LEGAL_LENGTH,
  type TextTree,
  unknownBlanks,
} from '@/domain/legal'
import { formatNumber } from '@/domain/money'
import { typedText } from '@/domain/schemas'
import { refreshSite } from '@/platform/page-cache/refresh-site'

import { allow } from '../access/rules'
import { keepSlug, stayPublished } from '../hooks/legal-texts'
import { defineCollection } from './define'
import { withBasque } from './fields/basque'
import { links } from './fields/link'
import { SERVER_ONLY } from './fields/server-only'
import { ruledText } from './fields/text'

const KNOWN_BLANKS = BLANKS.map((name) => `{${name}}`).join(', ')

const validateBody: RichTextFieldValidation = (value, options) => {
  const root = (value as { root?: TextTree } | null | undefined)?.root
  if (root && lengthOf(root) > MAX_LEGAL_LENGTH) {
    return `El texto es demasiado largo: caben ${formatNumber(MAX_LEGAL_LENGTH)} caracteres`
  }
  const [broken] = root ? brokenLinks(root) : []
  if (broken)
    return `El enlace «${broken}» no lleva a ningún sitio: escríbelo como www.ejemplo.org o /contacto`
  const [unknown] = root ? unknownBlanks(root) : []
  return unknown ? `No existe el dato {${unknown}}. Puedes usar ${KNOWN_BLANKS}` : richText(value, options)
}

function editor(placeholder: string): RichTextField['editor'] {
  return lexicalEditor({
    admin: { placeholder },
    features: [
      ParagraphFeature(),
      HeadingFeature({ enabledHeadingSizes: ['h2', 'h3'] }),
      BoldFeature(),
      ItalicFeature(),
      UnorderedListFeature(),
      OrderedListFeature(),
      links(),
      FixedToolbarFeature(),
    ],
  })
}

const titleRule = typedText(80, 'El título es obligatorio')

/** Always the same three, written when the shop first starts. */
export const LegalTexts = defineCollection({
  slug: 'legal-texts',
  labels: { singular: 'Texto legal', plural: 'Textos legales' },
  defaultSort: 'id',
  versions: { drafts: true, maxPerDoc: 0 },
  admin: {
    useAsTitle: 'title',
    defaultColumns: ['title', '_status', 'updatedAt'],
    description: 'Son un punto de partida: pide a tu asesoría que los revise. Un borrador no cambia la web.',
    preview: ({ slug }) => `/vista-previa/${String(slug)}`,
  },
  access: allow({ read: 'configure', readVersions: 'configure', update: 'configure' }),
  hooks: { beforeOperation: [stayPublished], beforeChange: [keepSlug], afterChange: [refreshSite] },
  fields: [
    {
      name: 'slug',
      label: 'Página',
      type: 'select',
      options: [...LEGAL_SLUGS],
      required: true,
      unique: true,
      ...SERVER_ONLY,
    },
    withBasque(titleRule, ruledText(titleRule, { name: 'title', label: 'Título', required: true })),
    {
      name: 'body',
      label: 'Texto',
      type: 'richText',
      required: true,
      validate: validateBody,
      admin: {
        description: `${KNOWN_BLANKS} se rellenan con los datos de la tienda. Si uno está en blanco, su párrafo no se muestra.`,
      },
      editor: editor('Escribe aquí…'),
    },
    {
      name: 'bodyEu',
      label: 'Texto en euskera',
      type: 'richText',
      validate: validateBody,
      admin: {
        className: 'basque-field',
        description: 'Si cambias el texto en castellano, cambia también este: se publican juntos.',
      },
      editor: editor('Mientras esté vacío, se muestra el texto en castellano.'),
    },
  ],
})
