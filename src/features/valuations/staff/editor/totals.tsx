import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import type { Totals } from '@/domain/valuation/amounts'
import { Facts } from '@/ui/admin/layout'

export function TotalsFacts({ totals, receivedCount }: { totals: Totals; receivedCount: number }): ReactNode {
  const { acceptedCount, grossCents, netCents, payoutCents } = totals
  return (
    <div className="totals">
      <Facts
        rows={{
          'Total prendas':
            receivedCount > 0 ? `${String(acceptedCount)} de ${String(receivedCount)}` : acceptedCount,
          'Total con IVA': formatEuros(grossCents),
          'Total sin IVA': formatEuros(netCents),
          'Pago total al cliente': formatEuros(payoutCents),
        }}
      />
    </div>
  )
}
