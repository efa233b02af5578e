import { fold } from '@/domain/search'

import type { Given, Shown } from '../importer'
import { groupedBy, rowFault } from '../planning'
import type { ClientFields } from './columns'
import type { Directory, StoredClient } from './directory'
import { phoneKey } from './identifiers'

function nameAndPhone({ name, phone }: Shown<ClientFields>): string {
  return `${fold(name ?? '')}|${phoneKey(phone)}`
}

/** Two shops' books both start at C-000001, and one family's record must not become another's. */
export function isSamePerson(stored: StoredClient, { name, email, phone }: ClientFields): boolean {
  if (stored.email === email || (phone && phoneKey(stored.phone) === phoneKey(phone))) return true
  const [short = '', long = ''] = [stored.name, name].map(fold).sort((a, b) => a.length - b.length)
  const contradicted = Boolean(stored.email && email) || Boolean(stored.phone && phone)
  // A first name alone does not outweigh another e-mail or phone.
  if (contradicted && !short.includes(' ')) return short === long
  return ` ${long} `.includes(` ${short} `)
}

/** Finds the client that a row is about: by its code, else by its e-mail, else by its name and phone together. */
export function clientMatcher(
  { all, byCode, byEmail }: Directory,
  rows: Given<ClientFields>[],
): (given: Given<ClientFields>) => StoredClient | undefined {
  const lookalikes = groupedBy(all, (client) => (client.erasedOn ? undefined : nameAndPhone(client)))
  const rowsAlike = groupedBy(rows, ({ values }) => (values.email ? undefined : nameAndPhone(values)))

  return ({ row, values }) => {
    if (values.code) return byCode.get(values.code)
    if (values.email && byEmail.has(values.email)) return byEmail.get(values.email)

    const key = nameAndPhone(values)
    const twin = values.email ? undefined : rowsAlike.get(key)?.find((other) => other.row !== row)
    if (twin)
      throw rowFault(
        'name',
        `La fila ${String(twin.row)} tiene el mismo nombre y teléfono: si son dos personas, dales un código`,
      )

    const alike = lookalikes.get(key) ?? []
    const withoutEmail = alike.filter(({ email }) => !email)
    // Another address is another person; so is a bare name, once the row has an address to go by.
    if (values.email && !values.phone) return undefined
    const [match, other] = values.email || withoutEmail.length > 0 ? withoutEmail : alike
    if (match && other) throw rowFault('name', `Puede ser ${match.code} o ${other.code}: añade su código`)
    return match
  }
}
