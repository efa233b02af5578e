import { fold } from '@/domain/search'

import type { Shown } from '../importer'
import type { ClientFields } from './columns'
import type { StoredClient } from './directory'
import { phoneKey } from './identifiers'

/** The name with the address, and with the phone but for each one of its digits. */
function marksOf({ name, address, phone }: Shown<ClientFields>): string[] {
  const digits = phoneKey(phone)
  const phones = Array.from(digits, (_, at) => `${digits.slice(0, at)}?${digits.slice(at + 1)}`)
  const folded = fold(name ?? '')
  return [...(address ? [fold(address)] : []), ...phones].map((mark) => `${folded}|${mark}`)
}

/** Gives a check of each new client against the shop's, and against the file's earlier ones. */
export function duplicateWarner(stored: StoredClient[]): (client: ClientFields, row: number) => string[] {
  const known = new Map(
    stored.flatMap((client) => marksOf(client).map((mark) => [mark, `que ${client.code}`] as const)),
  )
  return (client, row) => {
    const marks = marksOf(client)
    const twin = marks.map((mark) => known.get(mark)).find(Boolean)
    for (const mark of marks) if (!known.has(mark)) known.set(mark, `que la fila ${String(row)}`)
    return twin
      ? [
          `Puede ser la misma persona ${twin}: coinciden el nombre y el domicilio o casi todo el teléfono. Si lo es, ponle su código o quita la fila`,
        ]
      : []
  }
}
