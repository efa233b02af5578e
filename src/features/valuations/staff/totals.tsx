import type { ReactNode } from 'react'

import { formatEuros } from '@/domain/money'
import type { Totals } from '@/domain/valuation/amounts'
import { Facts } from '@/ui/admin/layout'

/** `35 de 60`, or `35` in a bag that nobody has counted. */
export function progress(acceptedCount: number, receivedCount: number): string {
  return String(acceptedCount) + (receivedCount > 0 ? ` de ${String(receivedCount)}` : '')
}

export function TotalsFacts({ totals, receivedCount }: { totals: Totals; receivedCount: number }): ReactNode {
  const { acceptedCount, grossCents, netCents, payoutCents } = totals
  return (
    <div className="totals">
      <Facts
        rows={{
          'Total prendas': progress(acceptedCount, receivedCount),
          'Total con IVA': formatEuros(grossCents),
          'Total sin IVA': formatEuros(netCents),
          'Pago total al cliente': formatEuros(payoutCents),
        }}
      />
    </div>
  )
}
