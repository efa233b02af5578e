// Looks for a person's details in everything that a shop keeps.
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'

import { simpleParser } from 'mailparser'

import { fold } from '@/domain/search'
import { dataPath } from '@/platform/settings/environment'

import { everythingStored, payload } from './shop'

/** Without case, accents or spaces, as a search column or a bank file would have it. */
const bare = (text) => fold(text).replaceAll(' ', '')

/** The embedded database's own files are read through its tables. */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name)
    if (entry.isFile()) return [file]
    return entry.isDirectory() && entry.name !== 'database' ? filesIn(file) : []
  })
}

/** Every table by its name and every file by its folder's, with queued mail decrypted and .eml files decoded. */
async function everythingReadable() {
  const places = Object.entries(await everythingStored()).map(([table, stored]) => [
    table,
    stored.map((row) => JSON.stringify(row) + (row.content ? payload.decrypt(row.content) : '')).join(),
  ])
  for (const file of filesIn(dataPath(''))) {
    const raw = readFileSync(file, 'utf8')
    const { subject, text, html } = file.endsWith('.eml') ? await simpleParser(raw) : {}
    places.push([`${path.relative(dataPath(''), path.dirname(file))}/`, [raw, subject, text, html].join()])
  }
  return places
}

/** For each place that holds any of the details, the names of those that it holds. */
export async function tracesOf(details) {
  const traces = {}
  for (const [place, content] of await everythingReadable()) {
    const haystack = bare(content)
    const found = Object.keys(details).filter((name) => haystack.includes(bare(details[name])))
    if (found.length > 0) traces[place] = [...new Set([...(traces[place] ?? []), ...found])]
  }
  return traces
}
