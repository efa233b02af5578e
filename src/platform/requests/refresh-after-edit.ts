import { refresh } from 'next/cache'

import type { Result } from '@/domain/result'
import { CONFLICT } from '@/domain/typed-conflict'

/** After a conflict too, so that the next save is based on what the person has just been told. */
export function refreshAfterEdit<Value>(result: Result<Value>): Result<Value> {
  if (result.ok || result.code === CONFLICT) refresh()
  return result
}
