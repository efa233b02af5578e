import { formatDay } from '@/domain/days'
import { garments } from '@/domain/text'
import type { HeaderInput } from '@/domain/valuation/inputs'
import { idOf } from '@/platform/database/relation'

import type { Actor } from '../actor'
import { changeValuation } from './change-valuation'
import { findClient } from './find-client'

export function editHeader(
  actor: Actor,
  { id, date, receivedCount, ...input }: HeaderInput & { id: number },
): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    const client = await findClient(req, input.client)
    const newClient = client.id !== idOf(valuation.client)
    const changed = [
      newClient && `cliente ${client.code ?? ''}`,
      date !== valuation.date && `fecha ${formatDay(date)}`,
      receivedCount !== valuation.receivedCount && garments(receivedCount),
    ].filter(Boolean)
    if (changed.length === 0) return null

    return {
      action: 'edit',
      input: { receivedCount, newClient },
      alsoSet: { client: client.id, date, ...(newClient && { linkToken: null }) },
      detail: `Ahora: ${changed.join(', ')}`,
    }
  })
}
