// Without a mail server, each message is an .eml file in the data folder.
import { randomBytes } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import path from 'node:path'

import { dataPath } from '../settings/environment'
import { diskStorage } from '../storage/disk'

/** The header that carries a message's id in the outbox, which its file's name then repeats. */
export const OUTBOX_HEADER = 'X-Berriro-Mail'

const NAME = /^(\d{8})\d+-[0-9a-f]{6}(?:-(\d+))?\.eml$/

export interface MailFile {
  path: string
  /** As `YYYYMMDD`, in UTC. */
  writtenOn: string
  /** Null when its name does not say. */
  mail: number | null
}

function pathOf(name: string): string {
  return path.join(/* turbopackIgnore: true */ dataPath('mail'), name)
}

export async function saveMailFile(message: Buffer, mail: string | undefined): Promise<void> {
  await mkdir(dataPath('mail'), { recursive: true })
  const parts = [new Date().toISOString().replace(/\D/g, ''), randomBytes(3).toString('hex'), mail]
  const file = pathOf(`${parts.filter(Boolean).join('-')}.eml`)
  await writeFile(file, message, { mode: 0o600 })
  console.log(`Correo guardado en ${file}`)
}

export async function listMailFiles(): Promise<MailFile[]> {
  const files = await diskStorage(dataPath('mail')).list()
  return files.flatMap(({ name }) => {
    const [, writtenOn, mail] = NAME.exec(name) ?? []
    return writtenOn ? { path: pathOf(name), writtenOn, mail: mail ? Number(mail) : null } : []
  })
}
