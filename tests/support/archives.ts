// Backups that are wrong in chosen ways, and the facts by which a restored shop is known.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'

import { fromBufferPromise } from 'yauzl'
import { ZipFile } from 'yazl'

export const FIXTURES = path.resolve('tests/data/backups')

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

export async function unzip(bytes) {
  const zip = await fromBufferPromise(bytes)
  const entries = {}
  for await (const entry of zip.eachEntry()) {
    entries[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry))
  }
  return entries
}

export function zipOf(entries) {
  const zip = new ZipFile()
  for (const [name, bytes] of Object.entries(entries)) if (bytes) zip.addBuffer(Buffer.from(bytes), name)
  zip.end()
  return buffer(zip.outputStream)
}

/** An archive whose checksums are right again after `change(manifest, editRows)`. */
export function resealed(original, change) {
  const entries = { ...original }
  const manifest = JSON.parse(entries['manifest.json'])
  change(manifest, (name, column, value) => {
    const table = manifest.tables.find((each) => each.name === name)
    const lines = entries[`tables/${name}.jsonl`].toString().trimEnd().split('\n')
    lines.push(JSON.stringify(JSON.parse(lines.pop()).with(table.columns.indexOf(column), value)))
    const bytes = Buffer.from(`${lines.join('\n')}\n`)
    entries[`tables/${name}.jsonl`] = bytes
    Object.assign(table, { bytes: bytes.length, sha256: sha256(bytes) })
  })
  const text = JSON.stringify(manifest)
  return zipOf({ ...entries, 'manifest.json': text, 'manifest.sha256': sha256(text) })
}

/** Each photo file's checksum, by name. */
export function photosIn(dataDir) {
  const folder = path.join(dataDir, 'photos')
  const names = readdirSync(dataDir).includes('photos') ? readdirSync(folder).sort() : []
  return Object.fromEntries(names.map((name) => [name, sha256(readFileSync(path.join(folder, name)))]))
}

const COUNTED = [
  'users',
  'clients',
  'codes',
  'valuations',
  'valuation_lines',
  'valuation_events',
  'payments',
  'purchase_documents',
  'bank_batches',
  'products',
  'photos',
]

/** What a fixture records of the shop that it was made from. `rows` runs SQL there. */
export async function factsOf(rows, dataDir) {
  const counts = {}
  for (const table of COUNTED) {
    const [{ exists }] = await rows(`select to_regclass('${table}') is not null as exists`)
    if (exists) counts[table] = (await rows(`select count(*)::int from ${table}`))[0].count
  }
  const valuations = await rows(`
    select concat_ws(' | ', number, code, name, status, payout_cents,
      (select sum(payout_cents) from valuation_lines where valuation_id = valuations.id),
      (select sum(amount_cents) from payments where valuation_id = valuations.id and voided_at is null)) as line
    from valuations join clients on clients.id = client_id order by number`)
  const photos = photosIn(dataDir)
  return {
    counts,
    valuations: valuations.map(({ line }) => line),
    photoFiles: { count: Object.keys(photos).length, sha256: sha256(JSON.stringify(photos)) },
  }
}

/** Oldest first. */
export function fixtures() {
  return readdirSync(FIXTURES)
    .filter((name) => name.endsWith('.zip'))
    .sort()
    .map((name) => ({
      name,
      file: path.join(FIXTURES, name),
      ...JSON.parse(readFileSync(path.join(FIXTURES, name.replace(/zip$/, 'json')), 'utf8')),
    }))
}
