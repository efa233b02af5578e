// Encryption in the `age` format, so that the program of that name opens what the shop writes.
import { createReadStream } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type { ReadableStream as NodeStream } from 'node:stream/web'

import { Decrypter, Encrypter } from 'age-encryption'

import { Refusal } from '@/domain/refusal'

import { environment } from '../settings/environment'
import type { Chunks } from '../storage/storage'
import { diskFault } from './disk-faults'

const OPENING = 'age-encryption.org/'

/** Null in a shop without `BACKUP_RECIPIENT`. A mistyped key fails its own checksum. */
export function backupEncrypter(): Encrypter | null {
  const { backupRecipient } = environment()
  if (!backupRecipient) return null
  const encrypter = new Encrypter()
  try {
    encrypter.addRecipient(backupRecipient)
  } catch {
    throw new Refusal(
      'bad_setting',
      'El ajuste BACKUP_RECIPIENT no es válido: debe ser una clave pública de age, la que empieza por age1.',
    )
  }
  return encrypter
}

/** The library works on web streams. */
async function* through(
  chunks: Chunks,
  transform: (input: ReadableStream<Uint8Array>) => Promise<ReadableStream<Uint8Array>>,
): Chunks {
  const input = Readable.from(chunks, { objectMode: false })
  const stream = Readable.toWeb(input, { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>
  try {
    yield* (await transform(stream)) as NodeStream<Uint8Array>
  } finally {
    input.destroy()
  }
}

export function encrypted(chunks: Chunks, encrypter: Encrypter): Chunks {
  return through(chunks, (input) => encrypter.encrypt(input))
}

export async function isEncrypted(file: string): Promise<boolean> {
  return (await text(createReadStream(file, { end: OPENING.length - 1 })).catch(() => '')) === OPENING
}

/** From a file such as `age-keygen` writes: a key on each line that is no comment. */
export async function readIdentities(file: string): Promise<Decrypter> {
  const content = await readFile(file, 'utf8').catch(() => {
    throw new Refusal('no_identity', `No se puede leer el archivo de la clave, ${file}.`)
  })
  const decrypter = new Decrypter()
  try {
    const keys = content.match(/^AGE-SECRET-KEY-\S+/gm) ?? ['']
    for (const key of keys) decrypter.addIdentity(key)
  } catch {
    throw new Refusal(
      'bad_identity',
      `${file} no tiene una clave privada de age, la que empieza por AGE-SECRET-KEY-.`,
    )
  }
  return decrypter
}

export async function decryptFile(file: string, target: string, decrypter: Decrypter): Promise<void> {
  const plain = through(createReadStream(file), (input) => decrypter.decrypt(input))
  await writeFile(target, plain, { mode: 0o600 }).catch((error: unknown) => {
    if (diskFault(error)) throw error
    throw String(error).includes('no identity matched')
      ? new Refusal('wrong_identity', 'La copia está cifrada para otra clave: esta no la abre.')
      : new Refusal('backup_damaged', 'La copia está dañada o incompleta: no se puede descifrar entera.')
  })
}
