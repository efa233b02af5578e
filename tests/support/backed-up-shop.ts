// Importing this puts a family, a debt, unsent mail and a photo in the test file's shop, and backs it up.
import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'

import { mailLink } from '@/features/accounts/use-cases/links'
import { writeBackup } from '@/features/backups/use-cases/write-backup'

import { unzip } from './archives'
import { smallPhoto } from './photos'
import { newFamily, now, owedBag } from './records'
import { payload, req } from './shop'

export const { DATA_DIR } = process.env
export const inFolder = (name) => path.join(DATA_DIR, name)

export async function newPhoto() {
  const data = await smallPhoto()
  const file = { data, mimetype: 'image/jpeg', name: 'foto.jpg', size: data.length }
  return payload.create({ collection: 'photos', data: {}, file })
}

export function saved(bytes) {
  writeFileSync(inFolder('other.zip'), bytes)
  return inFolder('other.zip')
}

export const family = await newFamily({ name: 'Begoña "la de \\ arriba" 👶' })
await owedBag(family.client)
await mailLink(req, 'recovery', family.user, now)
export const photo = await newPhoto()
export const good = inFolder('good.zip')
await writeBackup(req, good, now)
export const entries = await unzip(readFileSync(good))
