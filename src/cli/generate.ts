// `npm run generate [-- --migration NAME | --check]`: the files that follow from the Payload config.
// It calls Payload's functions itself, because Payload's own command can exit 0 without having run.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual, parseArgs } from 'node:util'

import { generateImportMap, getPayload, type Payload } from 'payload'
import { generateTypes } from 'payload/node'

const GENERATED = ['src/payload-types.ts', 'src/app/(payload)/admin/importMap.js']

function read(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}

/** Whether the newest migration's snapshot is the schema that the config describes. */
async function migrationsMatch({ db }: Payload): Promise<boolean> {
  const newest = readdirSync(db.migrationDir)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .at(-1)
  if (!newest) return false
  const shape = (snapshot: unknown): unknown => {
    const { tables, enums } = snapshot as Record<string, unknown>
    return JSON.parse(JSON.stringify({ tables, enums }))
  }
  const current: unknown = await db.requireDrizzleKit().generateDrizzleJson(db.schema)
  return isDeepStrictEqual(shape(current), shape(JSON.parse(read(path.join(db.migrationDir, newest)))))
}

const { values } = parseArgs({ options: { check: { type: 'boolean' }, migration: { type: 'string' } } })

process.env.PAYLOAD_SECRET = 'unused-while-generating'
process.env.DISABLE_PAYLOAD_HMR = 'true'
const config = await (await import('@payload-config')).default
const payload = await getPayload({ config, disableDBConnect: true })

const before = GENERATED.map(read)
await generateTypes(config, { log: false })
await generateImportMap(config, { log: false, force: true })
const outdated = GENERATED.filter((file, index) => read(file) !== before[index])

if (values.migration) {
  await payload.db.createMigration({ payload, migrationName: values.migration, forceAcceptWarning: true })
}
const schemaMatches = await migrationsMatch(payload)

for (const file of outdated) console.log(`${file} did not match the config and has been rewritten.`)
if (!schemaMatches) console.log('The schema has changed: run `npm run generate -- --migration NAME`.')
if (schemaMatches && outdated.length === 0) console.log('Migrations, types and import map match the config.')
process.exit(values.check && (outdated.length > 0 || !schemaMatches) ? 1 : 0)
