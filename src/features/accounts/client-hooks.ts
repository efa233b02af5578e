import type {
  CheckboxField,
  CollectionAfterChangeHook,
  CollectionBeforeChangeHook,
  CollectionConfig,
} from 'payload'

import type { Client } from '@/payload-types'

import { invite } from './use-cases/invite'
import { accountsAwaitingClient } from './use-cases/link-client'

const inviteField: CheckboxField = {
  name: 'invite',
  label: 'Invitar',
  type: 'checkbox',
  virtual: true,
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
    fields: [...clients.fields, inviteField],
    hooks: {
      ...clients.hooks,
      beforeChange: [linkConfirmedAccount, ...beforeChange],
      afterChange: [...afterChange, inviteIfAsked],
    },
  }
}
