import { refresh } from 'next/cache'

import { CONFLICT } from '@/domain/edits'
import type { Result } from '@/domain/result'

/** After a conflict too, so that the next save is based on what the person has just been told. */
export function refreshAfterEdit<Value>(result: Result<Value>): Result<Value> {
  if (result.ok || result.code === CONFLICT) refresh()
  return result
}
