import type { PayloadRequest } from 'payload'

import { isStaff } from '@/domain/account'
import { dayOf } from '@/domain/days'
import { clientPath } from '@/features/clients/paths'
import { type ChoreList, declared } from '@/shop/feature'
import type { Wait } from '@/shop/personal-data'

import { findSubject } from './subject'

/** What a client's erasure has to wait for. */
export async function waitsOf(req: PayloadRequest, client: number, now: Date): Promise<Wait[]> {
  const waits: Wait[] = []
  for (const find of declared(req, 'erasureWaits')) waits.push(...(await find(req, client, dayOf(now))))
  return waits
}

export interface Holdup {
  open: Wait[]
  staffAccount: boolean
}

export async function holdupOf(req: PayloadRequest, client: number): Promise<Holdup> {
  const { account } = await findSubject(req, { client })
  return { open: await waitsOf(req, client, new Date()), staffAccount: isStaff(account) }
}

function summary({ open: [first, ...others], staffAccount }: Holdup): string {
  if (staffAccount) return 'Su cuenta es del personal'
  if (!first) return 'Se borra esta noche'
  return `${first.name}: ${first.staff.text}${others.length > 0 ? ` (y ${String(others.length)} más)` : ''}`
}

export async function erasureChores(req: PayloadRequest): Promise<ChoreList> {
  const { docs, totalDocs } = await req.payload.find({
    collection: 'clients',
    where: { erasureAskedOn: { exists: true } },
    sort: 'erasureAskedOn',
    limit: 5,
    overrideAccess: false,
    req,
  })
  const chores = []
  for (const { id, name } of docs) {
    const step = { label: 'Ver ficha', path: clientPath(id) }
    chores.push({ key: String(id), name, detail: summary(await holdupOf(req, id)), step })
  }
  return { title: 'Borrados de datos', count: totalDocs, chores }
}
