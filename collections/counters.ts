import type { NumberFieldSingleValidation } from 'payload'

import { nextNumberSchema } from '@/domain/numbering'
import { type CounterId, isNumberUsed, retiredNumbers } from '@/shop/counters'

import { serverWritten } from '../access/field-rules'
import { allow } from '../access/rules'
import { keepChosenNumber } from '../hooks/samples'
import { defineCollection } from './define'
import { ruledNumber } from './fields/number'
import { check } from './fields/rule'
import { SERVER_ONLY } from './fields/server-only'

const validateNext: NumberFieldSingleValidation = async (value, { id, overrideAccess, req }) => {
  const verdict = check(nextNumberSchema, value)
  if (verdict !== true || overrideAccess) return verdict
  const [counter, number] = [id as CounterId, nextNumberSchema.parse(value)]
  if (await isNumberUsed(req, counter, number)) return `El número ${String(number)} ya está en uso`
  const retired = await retiredNumbers(req, counter)
  return (
    !retired.includes(number) || `El número ${String(number)} fue de un registro eliminado y no se repite`
  )
}

/** Rows made by a migration, because a global has no row to lock until it is first saved. */
export const Counters = defineCollection({
  slug: 'counters',
  labels: { singular: 'Numeración', plural: 'Numeración' },
  admin: { useAsTitle: 'name', defaultColumns: ['name', 'next'] },
  access: allow({ read: 'configure', update: 'configure' }),
  hooks: { afterChange: [keepChosenNumber] },
  timestamps: false,
  fields: [
    { name: 'id', type: 'text', access: serverWritten, admin: { hidden: true } },
    {
      name: 'name',
      label: 'Contador',
      type: 'text',
      required: true,
      access: serverWritten,
      admin: { hidden: true },
    },
    ruledNumber(nextNumberSchema, {
      name: 'next',
      label: 'Próximo número',
      validate: validateNext,
      admin: {
        placeholder: '151',
        description:
          'Lo recibe el siguiente registro que se guarde. Se saltan los números que están en uso y los de registros eliminados.',
      },
    }),
    // Set while the shop is on trial: the value to go back to when the sample data is removed.
    {
      name: 'beforeTrial',
      type: 'number',
      ...SERVER_ONLY,
    },
  ],
})
