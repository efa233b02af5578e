import { formatDay } from '@/domain/days'
import { changesFrom, refuseConflicts } from '@/domain/edits'
import { garments } from '@/domain/text'
import type { HeaderInput } from '@/domain/valuation/inputs'
import { findClient } from '@/features/clients/queries/find-client'
import { idOf } from '@/platform/database/relation'
import type { Actor } from '@/shop/actor'

import { changeValuation } from './change-valuation'

export type HeaderEdit = Partial<HeaderInput> & { id: number; seen?: Partial<HeaderInput> }

export function editHeader(actor: Actor, { id, seen, ...edit }: HeaderEdit): Promise<void> {
  return changeValuation(actor, id, async (valuation, req) => {
    const header = {
      client: idOf(valuation.client),
      date: valuation.date,
      receivedCount: valuation.receivedCount,
    }
    refuseConflicts(header, edit, seen)
    const { client, date, receivedCount } = { ...header, ...changesFrom(header, edit) }
    const newClient = client !== header.client
    const changed = [
      newClient && `cliente ${(await findClient(req, client)).code ?? ''}`,
      date !== header.date && `fecha ${formatDay(date)}`,
      receivedCount !== header.receivedCount && garments(receivedCount),
    ].filter(Boolean)
    if (changed.length === 0) return null

    return {
      action: 'edit',
      input: { receivedCount, newClient },
      alsoSet: { client, date, ...(newClient && { linkToken: null }) },
      detail: `Ahora: ${changed.join(', ')}`,
    }
  })
}
