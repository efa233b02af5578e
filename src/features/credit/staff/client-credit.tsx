import { can } from '@access/permissions'
import type { ReactNode } from 'react'

import { balanceOf } from '@/domain/credit'
import { formatEuros } from '@/domain/money'
import type { ClientPanelProps } from '@/shop/panels'
import { Panel } from '@/ui/admin/layout'

import { currentBonusBp } from '../queries/bonus'
import { movementsOf } from '../queries/movements'
import { AdjustButton, SpendButton } from './balance-buttons'
import { MovementList } from './movement-list'

/** A shop that offers no credit sees nothing of it here, unless this client once had some. */
export async function ClientCredit({
  req,
  client: { id, name, erasedOn },
}: ClientPanelProps): Promise<ReactNode> {
  const movements = await movementsOf(req, id)
  if (movements.length === 0 && (erasedOn || (await currentBonusBp(req)) === null)) return null

  const holder = { id, name, balanceCents: balanceOf(movements) }
  const actions = (
    <div className="button-row">
      {can(req.user, 'pay') && <AdjustButton holder={holder} />}
      <SpendButton holder={holder} />
    </div>
  )
  return (
    <Panel title={`Vale: ${formatEuros(holder.balanceCents)}`} actions={!erasedOn && actions}>
      {movements.length > 0 && <MovementList movements={movements.toReversed()} withClient={false} />}
    </Panel>
  )
}
