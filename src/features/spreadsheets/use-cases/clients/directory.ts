import type { PayloadRequest } from 'payload'

import { fold } from '@/domain/search'
import { selectRows } from '@/platform/database/many-rows'

import type { Shown } from '../importer'
import { groupedBy } from '../planning'
import type { Edited } from '../shop-edits'
import { clientColumns, type ClientFields } from './columns'

export type StoredClient = Shown<ClientFields> &
  Edited & {
    id: number
    code: string
    name: string
    formerCodes: string | null
    accountId: number | null
    sample: boolean
  }

export function listClients(req: PayloadRequest): Promise<StoredClient[]> {
  const fields = Object.keys(clientColumns) as (keyof ClientFields)[]
  return selectRows<StoredClient>(req, 'clients', [
    'id',
    'formerCodes',
    'accountId',
    'sample',
    'editedFields',
    ...fields,
  ])
}

/** The shop's clients, by each thing that a file may call them. */
export interface Directory {
  all: StoredClient[]
  /** Also by the codes of the duplicates merged into them. */
  byCode: Map<string, StoredClient>
  byEmail: Map<string, StoredClient>
  /** By folded name. */
  byName: Map<string, StoredClient[]>
}

export async function readDirectory(req: PayloadRequest): Promise<Directory> {
  const all = await listClients(req)
  const codesOf = ({ code, formerCodes }: StoredClient): string[] => [
    code,
    ...(formerCodes?.split(' ') ?? []),
  ]
  return {
    all,
    byCode: new Map(all.flatMap((client) => codesOf(client).map((code) => [code, client]))),
    byEmail: new Map(all.flatMap((client) => (client.email ? [[client.email, client]] : []))),
    byName: groupedBy(all, ({ name, erasedOn }) => (erasedOn ? undefined : fold(name))),
  }
}
