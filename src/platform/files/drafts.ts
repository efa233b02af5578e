// Files that are not finished. A failure removes its own, and later work removes those of a process that was killed.
import { randomBytes } from 'node:crypto'
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises'
import path from 'node:path'

import { dataPath } from '../settings/environment'
import { explainDiskFault } from './disk-faults'

const ABANDONED_AFTER_MS = 24 * 3_600_000
export const DRAFT_NAME = /\.[0-9a-f]{8}\.partial$/

export async function removeAbandoned(folder: string, names: RegExp): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => names.test(each))) {
    const leftover = path.join(/* turbopackIgnore: true */ folder, name)
    const { mtimeMs = Infinity } = (await stat(leftover).catch(() => null)) ?? {}
    if (Date.now() - mtimeMs > ABANDONED_AFTER_MS) await rm(leftover, { recursive: true, force: true })
  }
}

/** `file` takes its name only once `write` has succeeded. */
export async function writeThroughDraft<Value>(
  file: string,
  write: (draft: string) => Promise<Value>,
): Promise<Value> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`
  try {
    const value = await write(draft)
    await rename(draft, file)
    return value
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw error
  }
}

/** A private folder that lasts as long as `work`. In the data folder, because the system's own may be in memory. */
export async function withScratchFolder<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const parent = dataPath('tmp')
  try {
    await mkdir(parent, { recursive: true, mode: 0o700 })
    await removeAbandoned(parent, /^(work|photos)-/)
    const folder = await mkdtemp(path.join(/* turbopackIgnore: true */ parent, 'work-'))
    return await work(folder).finally(() => rm(folder, { recursive: true, force: true }))
  } catch (error) {
    throw explainDiskFault(error, parent)
  }
}
