import { can } from '@access/permissions'
import type {
  CheckboxField,
  CollectionAfterChangeHook,
  CollectionBeforeChangeHook,
  CollectionConfig,
  Field,
  FieldAccess,
  UIField,
} from 'payload'

import type { Client } from '@/payload-types'

import { invite } from './use-cases/invite'
import { accountsAwaitingClient } from './use-cases/link-client'

const mayInvite: FieldAccess = ({ req }) => can(req.user, 'manageAccounts')

const inviteField: CheckboxField = {
  name: 'invite',
  label: 'Invitar',
  type: 'checkbox',
  virtual: true,
  access: { read: mayInvite, create: mayInvite },
  validate: (value: unknown, { siblingData }: { siblingData: Partial<Client> }) =>
    !value || Boolean(siblingData.email) || 'Para invitar hace falta un email',
  admin: {
    position: 'sidebar',
    description: 'Al guardar, le enviamos un email para que active su cuenta en la web.',
    condition: (client: Partial<Client>) => !client.account,
    // Payload would make a virtual field read-only.
    readOnly: false,
    disableListColumn: true,
    disableListFilter: true,
  },
}

const mailNote: UIField = {
  name: 'mailNote',
  type: 'ui',
  admin: {
    condition: (client: Partial<Client>) => Boolean(client.account),
    disableListColumn: true,
    components: { Field: '/features/accounts/staff/mail-note#MailNote' },
  },
}

/** The list and the form both say that an account's address is the one that gets the mail. */
function sayingWhereMailGoes(field: Field): Field[] {
  if (field.type !== 'text' || field.name !== 'email') return [field]
  const components = { ...field.admin?.components, Cell: '/features/clients/staff/client-cells#EmailCell' }
  return [{ ...field, admin: { ...field.admin, components } }, mailNote]
}

/** A client given an address that someone has already confirmed gets that account at once. */
const linkConfirmedAccount: CollectionBeforeChangeHook<Client> = async ({ data, originalDoc, req }) => {
  if (data.account || !data.email || data.email === originalDoc?.email) return data
  const account = (await accountsAwaitingClient(req, [data.email])).get(data.email)
  return account ? { ...data, account } : data
}

const inviteIfAsked: CollectionAfterChangeHook<Client> = async ({ data, doc, req }) => {
  if (data.invite && doc.email && !doc.account) await invite(req, doc.email, new Date())
}

/** What accounts add to the clients collection. */
export function withAccountLinks(clients: CollectionConfig): CollectionConfig {
  const { beforeChange = [], afterChange = [] } = clients.hooks ?? {}
  return {
    ...clients,
    fields: [...clients.fields.flatMap(sayingWhereMailGoes), inviteField],
    hooks: {
      ...clients.hooks,
      beforeChange: [linkConfirmedAccount, ...beforeChange],
      afterChange: [...afterChange, inviteIfAsked],
    },
  }
}
