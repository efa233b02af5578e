import { copyFile, link, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'

import type { Storage } from './storage'

function ifMissing<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (['ENOENT', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return value
    throw error
  }
}

/** The folder is made by the first `put`. */
export function diskStorage(folder: string): Storage {
  const at = (name: string): string => path.join(/* turbopackIgnore: true */ folder, path.basename(name))
  return {
    place: folder,
    async put(name, content) {
      const draft = at(`.${name}`)
      await mkdir(folder, { recursive: true })
      try {
        await writeFile(draft, content)
        await rename(draft, at(name))
      } finally {
        await rm(draft, { force: true })
      }
    },
    get: (name) => readFile(/* turbopackIgnore: true */ at(name)).catch(ifMissing(null)),
    delete: (name) => rm(at(name), { force: true }),
    list: async () =>
      (await readdir(/* turbopackIgnore: true */ folder).catch(ifMissing([]))).filter(
        (name) => !name.startsWith('.'),
      ),
    // It takes no room, except on a disk without hard links.
    copyTo: (name, file) =>
      link(at(name), file)
        .catch(() => copyFile(at(name), file))
        .then(() => true, ifMissing(false)),
  }
}
