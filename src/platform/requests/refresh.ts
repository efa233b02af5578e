import { refresh } from 'next/cache'

import { CONFLICT } from '@/domain/edits'
import { isPassing, type Result } from '@/domain/result'

/** After a conflict too, so that the next save is based on what the person has just been told. */
export function refreshAfterEdit<Value>(result: Result<Value>): Result<Value> {
  if (result.ok || result.code === CONFLICT) refresh()
  return result
}

/** After a refusal too, which mostly means that the screen is out of date: another tab got there first. */
export function refreshAfterStep<Value>(result: Result<Value>): Result<Value> {
  if (result.ok || !(isPassing(result) || ['invalid', 'staff_only'].includes(result.code))) refresh()
  return result
}
