import type { TextFieldSingleValidation } from 'payload'

import { codeRules, codeSearchText } from '@/domain/code'
import type { Code } from '@/payload-types'
import { refreshSite } from '@/platform/page-cache/refresh-site'

import { allow } from '../access/rules'
import { noteEditedFields } from '../hooks/edited-fields'
import { adoptEditedSample } from '../hooks/samples'
import { foldSearchQuery } from '../hooks/search-text'
import { defineCollection } from './define'
import { withBasque } from './fields/basque'
import { flag } from './fields/flag'
import { rate } from './fields/number'
import { check, isTaken } from './fields/rule'
import { sampleNote } from './fields/sample-note'
import { SERVER_ONLY } from './fields/server-only'
import { ruledText, searchText } from './fields/text'
import { timestamps } from './fields/timestamps'

const validateCode: TextFieldSingleValidation = async (value, options) => {
  const verdict = check(codeRules.code, value)
  if (verdict !== true) return verdict
  const taken = await isTaken(options, 'codes', 'code', codeRules.code.parse(value))
  return !taken || 'Ya existe un código con ese valor'
}

export const Codes = defineCollection({
  slug: 'codes',
  labels: { singular: 'Código', plural: 'Códigos' },
  defaultSort: 'code',
  admin: {
    useAsTitle: 'code',
    defaultColumns: ['code', 'costBp', 'label', 'actions'],
    listSearchableFields: ['search'],
    description:
      'Cada línea guarda su propia copia: cambiar o eliminar un código no altera ninguna valoración.',
  },
  access: allow({ read: 'serve', create: 'configure', update: 'configure', delete: 'configure' }),
  hooks: {
    beforeOperation: [foldSearchQuery],
    beforeChange: [
      ({ data }: { data: Partial<Code> }) => ({ ...data, search: codeSearchText(data) }),
      noteEditedFields(['costBp', 'label']),
    ],
    afterChange: [adoptEditedSample<Code>, refreshSite],
    afterDelete: [refreshSite],
  },
  fields: [
    sampleNote(),
    ruledText(codeRules.code, {
      name: 'code',
      label: 'Código',
      required: true,
      unique: true,
      validate: validateCode,
      admin: { placeholder: 'BB2', description: 'Dos letras y un número.', className: 'upper-case' },
    }),
    rate(codeRules.costBp, {
      name: 'costBp',
      label: 'Porcentaje Coste',
      admin: {
        description:
          'La parte del precio sin IVA que cobra la familia, entre 0 y 1: escribe 0,35 para el 35 %.',
      },
    }),
    withBasque(
      codeRules.label,
      ruledText(codeRules.label, {
        name: 'label',
        label: 'Etiqueta',
        required: true,
        admin: { placeholder: 'Body bebé' },
      }),
    ),
    { name: 'editedFields', type: 'text', ...SERVER_ONLY },
    flag('sample'),
    searchText('código o etiqueta'),
    ...timestamps(),
  ],
})
