import { accessSync, constants } from 'node:fs'
import path from 'node:path'

/**
 * The first of `names` on PATH or in `alsoIn`.
 * @param {string[]} names
 * @param {string[]} [alsoIn]
 * @returns {string | undefined}
 */
export function findProgram(names, alsoIn = []) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...alsoIn]
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK)
        return true
      } catch {
        return false
      }
    })
}

/**
 * The S3 server of the bucket's tests. One that is named is not looked for, so without it they fail and are not skipped.
 * @returns {string | undefined}
 */
export function findGarage() {
  return process.env.TEST_GARAGE || findProgram(['garage'])
}
