import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

import yauzl from 'yauzl'

import { homePath } from '../../settings/environment'
import { type Grid, saysSomething } from './grid'
import { FILE_LIMITS, fileRefusal } from './limits'

const PROGRAM = 'src/platform/spreadsheet/read/workbook-process.mjs'
const HEAP = '--max-old-space-size=256'
const MAX_DEFLATE_RATIO = 1_032

/** The library unpacks no more than a part declares, unless it declares nothing. */
async function unpackedSize(bytes: Buffer): Promise<number> {
  let size = 0
  for await (const { uncompressedSize, compressedSize } of (await yauzl.fromBufferPromise(bytes)).eachEntry())
    size += uncompressedSize || compressedSize * MAX_DEFLATE_RATIO
  return size
}

/** XLSX, XLS or ODS. */
export async function readWorkbook(bytes: Buffer): Promise<Grid[]> {
  const { unpackedBytes, milliseconds } = FILE_LIMITS
  // An XLS is no archive.
  if ((await unpackedSize(bytes).catch(() => 0)) > unpackedBytes) throw fileRefusal('too_large_unpacked')

  const args = [HEAP, homePath(PROGRAM), JSON.stringify(FILE_LIMITS)]
  const reading = promisify(execFile)(process.execPath, args, {
    maxBuffer: unpackedBytes,
    timeout: milliseconds,
  })
  // If it ends before it has read everything, its exit says why.
  reading.child.stdin?.on('error', () => undefined).end(bytes)
  const { stdout } = await reading.catch((error: unknown) => {
    throw reading.child.exitCode === 1 ? error : fileRefusal('too_heavy')
  })
  const answer = JSON.parse(stdout) as Grid[] | Parameters<typeof fileRefusal>[0]
  if (typeof answer === 'string') throw fileRefusal(answer)
  return answer.map((grid) => ({ ...grid, rows: grid.rows.filter(({ cells }) => saysSomething(cells)) }))
}
