import type { PayloadRequest } from 'payload'

import { formatInstant } from '@/domain/days'
import { accountChores } from '@/features/accounts/staff/account-chores'
import { BACKUPS_PATH, backupWarning } from '@/features/backups/backup-warning'
import { messagePath, unreadMessages } from '@/features/contact/inbox'
import { MAIL_PATH, TROUBLED } from '@/features/mail/troubled-mail'
import { waitingErasures } from '@/features/privacy/staff/waiting-erasures'
import { clientPath } from '@/features/valuations/staff/paths'

import { type Chore, readSetup } from './read-setup'

/** A queue of something other than valuations. */
export interface ChoreList {
  title: string
  count: number
  chores: Chore[]
}

const OLDEST_FEW = { sort: 'id', limit: 5, overrideAccess: false }

async function readMessages(req: PayloadRequest): Promise<ChoreList> {
  const { total, oldest } = await unreadMessages(req)
  const chores = oldest.map(({ id, name, createdAt }) => ({
    key: String(id),
    name,
    detail: formatInstant(new Date(createdAt)),
    step: { label: 'Leer', path: messagePath(id) },
  }))
  return { title: 'Mensajes nuevos', count: total, chores }
}

async function readFailedMail(req: PayloadRequest): Promise<ChoreList> {
  const { docs, totalDocs } = await req.payload.find({
    collection: 'mails',
    where: TROUBLED,
    ...OLDEST_FEW,
    req,
  })
  const step = { label: 'Revisar', path: MAIL_PATH }
  const chores = docs.map(({ id, to, subject }) => ({ key: String(id), name: to, detail: subject, step }))
  return { title: 'Correos que no salen', count: totalDocs, chores }
}

async function readBackups(req: PayloadRequest): Promise<ChoreList> {
  const warning = await backupWarning(req, new Date())
  const chores = warning
    ? [{ key: 'backup', ...warning, step: { label: 'Revisar', path: BACKUPS_PATH } }]
    : []
  return { title: 'Copias de seguridad', count: chores.length, chores }
}

async function readErasures(req: PayloadRequest): Promise<ChoreList> {
  const { total, oldest } = await waitingErasures(req)
  const chores = oldest.map(({ client: { id, name }, holdup }) => ({
    key: String(id),
    name,
    detail: holdup,
    step: { label: 'Ver ficha', path: clientPath(id) },
  }))
  return { title: 'Borrados de datos', count: total, chores }
}

async function readAccounts(req: PayloadRequest): Promise<ChoreList> {
  const { total, oldest } = await accountChores(req)
  const chores = oldest.map(({ id, path, ...words }) => ({
    key: String(id),
    ...words,
    step: { label: 'Revisar', path },
  }))
  return { title: 'Cuentas por revisar', count: total, chores }
}

export async function readChores(req: PayloadRequest): Promise<ChoreList[]> {
  const setup = await readSetup(req)
  return [
    await readBackups(req),
    await readMessages(req),
    await readFailedMail(req),
    await readAccounts(req),
    await readErasures(req),
    { title: 'Por configurar', count: setup.length, chores: setup },
  ]
}
