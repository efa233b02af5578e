// `npm run fixture`: backs up this release's sample shop, under the name of its last migration.
import { writeFileSync } from 'node:fs'
import path from 'node:path'

import { writeBackup } from '@/features/backups/use-cases/write-backup'
import { sampleFamilySignIn } from '@/features/sample-data/queries/trial'
import { createSampleData } from '@/features/sample-data/use-cases/create-sample-data'
import { writeLegalTexts } from '@/features/website/use-cases/write-legal-texts'
import { migrations } from '@/migrations'
import { closeShop, openShop } from '@/platform/runtime/open-shop'

import { factsOf, FIXTURES } from './archives'
import { newStorage } from './storage'

const storage = await newStorage({ embedded: true })
Object.assign(process.env, storage.env, { NODE_ENV: 'production' })
const req = await openShop((await import('@payload-config')).default)
await writeLegalTexts(req)
await createSampleData(req, new Date())

const name = path.join(FIXTURES, migrations.at(-1).name)
await writeBackup(req, `${name}.zip`, new Date())
const facts = await factsOf(
  async (text) => (await req.payload.db.pool.query(text)).rows,
  storage.env.DATA_DIR,
)
writeFileSync(`${name}.json`, `${JSON.stringify({ sampleSignIn: sampleFamilySignIn(), facts }, null, 2)}\n`)

await closeShop()
await storage.discard()
console.log(`Wrote ${name}.zip and .json`)
