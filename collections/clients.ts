import type { TextFieldSingleValidation } from 'payload'

import { clientRules, LANGUAGE_NAMES, LANGUAGES } from '@/domain/client'
import { dayOf } from '@/domain/days'
import { nifSchema } from '@/domain/nif'
import { ERASURE_ASKERS } from '@/domain/privacy'
import type { Client } from '@/payload-types'

import { payerOrFamily, serverWritten } from '../access/field-rules'
import { allow, needs, staffOrOwner } from '../access/rules'
import {
  assignClientCode,
  deriveClientFields,
  keepClientsWithValuations,
  keepErasedClientsBlank,
  retireClientCodes,
} from '../hooks/clients'
import { noteEditedFields } from '../hooks/edited-fields'
import { adoptEditedClient } from '../hooks/samples'
import { foldSearchQuery } from '../hooks/search-text'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { paymentDetails } from './fields/payment-details'
import { check, checkIfGiven, isBlank, isTaken } from './fields/rule'
import { sampleNote } from './fields/sample-note'
import { SERVER_ONLY } from './fields/server-only'
import { day, ruledText, searchText, typedDay } from './fields/text'
import { timestamps } from './fields/timestamps'

/**
 * The full form asks for everything, and an edit cannot blank what is there. Use cases, which skip
 * access, may leave a client incomplete, and staff can then edit it without finishing it.
 */
function askedByTheForm(field: keyof typeof clientRules): TextFieldSingleValidation {
  return (value, { operation, overrideAccess, previousValue }) => {
    const demanded = !overrideAccess && (operation === 'create' || !isBlank(previousValue))
    return (demanded ? check : checkIfGiven)(clientRules[field], value)
  }
}

const validateEmail: TextFieldSingleValidation = async (value, options) => {
  if (isBlank(value) && (options.siblingData as Partial<Client>).noEmail) return true
  const verdict = await askedByTheForm('email')(value, options)
  if (verdict !== true || isBlank(value)) return verdict
  const taken = await isTaken(options, 'clients', 'email', clientRules.email.parse(value))
  return !taken || 'Ya existe un cliente con ese email'
}

/** What a spreadsheet can change. */
const IMPORTED = [...Object.keys(clientRules), 'noEmail', 'nif', 'paymentMethod', 'iban', 'accountHolder']

const ASKED = { className: 'asked' }

function formText(
  name: 'address' | 'postcode' | 'phone' | 'contact',
  label: string,
): ReturnType<typeof ruledText> {
  return ruledText(clientRules[name], { name, label, validate: askedByTheForm(name), admin: ASKED })
}

export const Clients = defineCollection({
  slug: 'clients',
  labels: { singular: 'Cliente', plural: 'Clientes' },
  defaultSort: '-createdAt',
  admin: {
    useAsTitle: 'name',
    defaultColumns: ['code', 'name', 'email', 'phone', 'valuationCount', 'joinedOn', 'sheet'],
    listSearchableFields: ['search'],
  },
  access: allow({
    read: staffOrOwner('serve', 'account'),
    create: 'serve',
    update: 'manageAccounts',
    delete: 'manageAccounts',
  }),
  hooks: {
    beforeOperation: [foldSearchQuery],
    beforeValidate: [keepErasedClientsBlank],
    beforeChange: [assignClientCode, deriveClientFields, noteEditedFields(IMPORTED)],
    afterChange: [adoptEditedClient],
    beforeDelete: [keepClientsWithValuations],
    afterDelete: [retireClientCodes],
  },
  fields: [
    sampleNote(),
    ruledText(clientRules.name, { name: 'name', label: 'Nombre', required: true }),
    { type: 'row', fields: [formText('address', 'Domicilio'), formText('postcode', 'Código postal')] },
    { type: 'row', fields: [formText('phone', 'Teléfono'), formText('contact', 'Contacto')] },
    {
      name: 'language',
      label: 'Idioma',
      type: 'select',
      required: true,
      defaultValue: 'es',
      options: LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
      validate: (value: unknown) => check(clientRules.language, value),
    },
    ruledText(clientRules.email, {
      name: 'email',
      label: 'Email',
      unique: true,
      validate: validateEmail,
      admin: ASKED,
    }),
    { name: 'noEmail', label: 'No tiene email', type: 'checkbox', defaultValue: false },
    typedDay(clientRules.birthday, { name: 'birthday', label: 'Cumpleaños (opcional)' }),
    ruledText(nifSchema, {
      name: 'nif',
      label: 'NIF (opcional)',
      access: { read: payerOrFamily, create: needs('pay'), update: needs('pay') },
      admin: { description: 'DNI o NIE. Sale en sus documentos de compra.' },
    }),
    {
      name: 'code',
      label: 'Código',
      type: 'text',
      unique: true,
      access: serverWritten,
      admin: { position: 'sidebar', readOnly: true, placeholder: 'Se asigna al guardar' },
    },
    typedDay(clientRules.joinedOn, {
      name: 'joinedOn',
      label: 'Fecha de alta',
      required: true,
      defaultValue: () => dayOf(new Date()),
      admin: { position: 'sidebar' },
    }),
    { name: 'account', type: 'relationship', relationTo: 'users', unique: true, ...SERVER_ONLY },
    // The codes of the duplicates merged into this client, separated by spaces.
    { name: 'formerCodes', type: 'text', ...SERVER_ONLY },
    { name: 'editedFields', type: 'text', ...SERVER_ONLY },
    ...paymentDetails(),
    // A request for erasure that is still waiting, and the day on which it was carried out.
    day('erasureAskedOn', { index: true, ...SERVER_ONLY }),
    { name: 'erasureAskedBy', type: 'select', options: [...ERASURE_ASKERS], ...SERVER_ONLY },
    day('erasedOn', SERVER_ONLY),
    flag('incomplete', { label: 'Ficha incompleta', admin: { hidden: true } }),
    flag('sample'),
    searchText('nombre, email, teléfono o código'),
    ...timestamps(),
  ],
})
