import { dataPath, environment } from '../settings/environment'
import { bucketStorage } from './bucket'
import { diskStorage } from './disk'
import type { Storage } from './storage'

/** The same in the data folder and in a bucket. */
export type Folder = 'photos' | 'backups' | 'backup-photos'
export type Medium = 'disk' | 'bucket'

/** In the bucket if the shop has one, unless the disk is asked for. */
export function storageOf(folder: Folder, medium?: Medium): Storage {
  const { bucket } = environment()
  return bucket && medium !== 'disk' ? bucketStorage(bucket, folder) : diskStorage(dataPath(folder))
}
