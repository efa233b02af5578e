import Link from 'next/link'
import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import type { DocumentLink } from '@/features/purchase-documents/queries/list-documents'
import { DocumentButton } from '@/features/purchase-documents/staff/document-button'
import { valuationPath } from '@/features/valuations/paths'
import { Badge, Panel } from '@/ui/admin/layout'

import type { Paid } from '../queries/read-paid'

export function PaidPanel({
  title,
  payments,
  documents,
}: {
  title: string
  payments: Paid[]
  documents: DocumentLink[]
}): ReactNode {
  if (payments.length === 0) return null
  return (
    <Panel title={title}>
      <ul className="work-rows">
        {payments.map(({ id, valuation, reference, name, date, method, amountCents, voided, returned }) => (
          <li key={id}>
            <p>
              <Link href={valuationPath(valuation)} prefetch={false}>
                {name}
              </Link>
              <small className="muted">
                {[reference, formatDay(date), method].filter(Boolean).join(' · ')}
              </small>
            </p>
            {voided && <Badge tone="bad">{returned ? 'Devuelto' : 'Anulado'}</Badge>}
            <span className="money">{formatEuros(amountCents)}</span>
            <DocumentButton payment={id} among={documents} />
          </li>
        ))}
      </ul>
    </Panel>
  )
}
