import { isRefusal } from '@/domain/refusal'

import type { Actor } from '@/shop/actor'
import { changeValuation } from './change-valuation'

/** Its lines and history go with it, by their foreign keys. Its number is not used again. */
export async function deleteValuation(actor: Actor, { id }: { id: number }): Promise<void> {
  try {
    await changeValuation(actor, id, (_, req) => ({
      action: 'delete',
      input: null,
      effect: () => req.payload.delete({ collection: 'valuations', id, req }),
    }))
  } catch (error) {
    const alreadyGone = actor.as !== 'family' && isRefusal(error) && error.code === 'not_found'
    if (!alreadyGone) throw error
  }
}
