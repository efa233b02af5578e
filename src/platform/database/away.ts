import { fault } from '@/domain/faults'
import { Refusal } from '@/domain/refusal'
import { DATABASE_AWAY } from '@/domain/result'

import { log } from '../log/logger'
import { databaseAnswers } from './heartbeat'

export function databaseAway(): Refusal {
  return new Refusal(
    DATABASE_AWAY,
    fault((says) => says.databaseAway),
  )
}

/** An outage is logged once, by the heartbeat, and not by every request that meets it. */
export async function logUnlessAway(error: unknown, message: string): Promise<void> {
  if (await databaseAnswers()) log('error', { err: error }, message)
}
