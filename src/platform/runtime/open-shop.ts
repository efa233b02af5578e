import { createLocalReq, getPayload, type PayloadRequest, type SanitizedConfig } from 'payload'

import { connection } from '../database/connection'
import { migrate } from '../database/migrate'
import { backupEncrypter } from '../files/age'
import { requireDataFolder } from '../files/data-folder'
import { setRunningShop } from './running-shop'

/** Connects and migrates, and gives a request that is nobody's: the shop acting by itself. */
export async function openShop(
  config: Promise<SanitizedConfig>,
  options?: { keepSchema?: boolean },
): Promise<PayloadRequest> {
  requireDataFolder()
  // A mistyped key stops the start, and not the night's backup.
  backupEncrypter()
  await connection()
  const payload = await getPayload({ config })
  await migrate(payload, options)
  setRunningShop(payload)
  return createLocalReq({}, payload)
}

export async function closeShop(): Promise<void> {
  await (await connection()).close()
}
