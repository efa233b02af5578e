import { createReadStream } from 'node:fs'
import { copyFile, link, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'

import { explainDiskFault } from '../files/disk-faults'
import { DRAFT_NAME, removeAbandoned, writeThroughDraft } from '../files/drafts'
import type { Storage, StoredFile } from './storage'

function ifMissing<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return value
    throw error
  }
}

/** Opens the file when the first chunk is asked for, so that one which is never read holds nothing. */
export async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  yield* createReadStream(/* turbopackIgnore: true */ file)
}

/** The folder is made by the first `put`. Listing it clears out abandoned drafts. */
export function diskStorage(folder: string): Storage {
  const at = (name: string): string => path.join(/* turbopackIgnore: true */ folder, path.basename(name))
  const explain = (error: unknown): never => {
    throw explainDiskFault(error, folder)
  }
  return {
    place: folder,
    async put(name, content) {
      const write = (draft: string): Promise<void> => writeFile(draft, content, { mode: 0o600, flush: true })
      await mkdir(folder, { recursive: true, mode: 0o700 }).catch(explain)
      await writeThroughDraft(at(name), write).catch(explain)
    },
    get: (name) => readFile(/* turbopackIgnore: true */ at(name)).catch(ifMissing(null)),
    read: (name) => chunksOf(at(name)),
    delete: (name) => rm(at(name), { force: true }),
    async list() {
      await removeAbandoned(folder, DRAFT_NAME).catch(() => undefined)
      const names = await readdir(/* turbopackIgnore: true */ folder).catch(ifMissing([])).catch(explain)
      const files: StoredFile[] = []
      for (const name of names.filter((each) => !each.startsWith('.') && !DRAFT_NAME.test(each))) {
        const facts = await stat(/* turbopackIgnore: true */ at(name)).catch(ifMissing(null))
        if (facts?.isFile()) files.push({ name, bytes: facts.size, writtenAt: facts.mtime })
      }
      return files
    },
    // It takes no room, except on a disk without hard links.
    copyTo: (name, file) =>
      link(at(name), file)
        .catch(() => copyFile(at(name), file))
        .then(() => true, ifMissing(false)),
  }
}
