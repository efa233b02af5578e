import { createHmac, randomBytes, scryptSync } from 'node:crypto'
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

import { requireDataFolder } from '../files/data-folder'
import { dataPath, environment, isBuilding } from './environment'

function generateOnce(file: string): void {
  requireDataFolder()
  // Linked into place whole, so that two processes starting together end up with the same secret.
  const draft = `${file}.${String(process.pid)}`
  writeFileSync(draft, randomBytes(32).toString('hex'), { mode: 0o600 })
  try {
    linkSync(draft, file)
  } catch (error) {
    if (!existsSync(file)) throw error
  } finally {
    rmSync(draft)
  }
}

/** `PAYLOAD_SECRET`, or one generated into the data folder. A build signs nothing and leaves no file. */
export function shopSecret(): string {
  if (isBuilding()) return 'unused-while-building'
  const { secret } = environment()
  if (secret) return secret

  const file = dataPath('secret')
  if (!existsSync(file)) generateOnce(file)
  return readFileSync(file, 'utf8').trim()
}

/** A password that is the same on every start of this shop and different in every other. */
export function derivedPassword(purpose: string): string {
  const digest = createHmac('sha256', shopSecret()).update(purpose).digest('hex')
  return [0, 4, 8, 12].map((start) => digest.slice(start, start + 4)).join('-')
}

/** The same for the same secret and salt, and too slow to work out for anyone to guess the secret from it. */
export function secretMark(salt: string): string {
  return scryptSync(shopSecret(), `mark ${salt}`, 16).toString('hex')
}
