'use client'

import { type ReactNode, useEffect, useRef, useState } from 'react'

import { type KindSales, salesHint } from '@/domain/valuation/sales-hint'
import { valuationApi } from '@/features/valuations/staff/api'

/**
 * The figures are asked for once, at the first code, so that neither the page nor a line waits for them. If they
 * do not come it says nothing, and asks again at the next code. It takes the same room with or without them.
 */
export function SalesLine({ kind, size }: { kind?: string; size: string }): ReactNode {
  const [sales, setSales] = useState<KindSales[] | null>(null)
  const asked = useRef(false)

  useEffect(() => {
    if (!kind || asked.current) return
    asked.current = true
    void valuationApi.sales().then((answer) => {
      if (answer.ok) setSales(answer.value)
      else asked.current = false
    })
  }, [kind])

  return <p className="sales-line muted">{kind && sales && salesHint(sales, kind, size)}</p>
}
