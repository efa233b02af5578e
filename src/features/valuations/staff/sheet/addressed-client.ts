import type { ClientChoice, Sheet } from '../../queries/read-sheet'

/** The sheet's client, with the address of its account in place of that account's id. */
export function addressedClient({ client, mail }: Pick<Sheet, 'client' | 'mail'>): ClientChoice | null {
  return client && { ...client, account: client.account && mail ? { email: mail.to } : null }
}
