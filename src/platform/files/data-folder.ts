import { accessSync, constants, mkdirSync } from 'node:fs'

import { Refusal } from '@/domain/refusal'

import { environment } from '../settings/environment'

/** Makes `DATA_DIR` if it is missing, for this user alone. */
export function requireDataFolder(): void {
  const { dataDir } = environment()
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    accessSync(dataDir, constants.W_OK)
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    throw new Refusal(
      'bad_setting',
      `El ajuste DATA_DIR no es válido: debe ser una carpeta en la que se pueda escribir, y ${dataDir} no lo es (${code}).`,
    )
  }
}
