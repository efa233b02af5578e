import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { withParams } from '@/ui/search-params'

import { FILTER_LABELS, type StaffFilter } from './labels'
import { countValuations, staffFilterWhere } from './list-valuations'
import { VALUATIONS_PATH } from './paths'

const WORK: StaffFilter[] = [
  'pendiente',
  'en_proceso',
  'valorada_pendiente_aceptacion',
  'necesita_decision',
  'por_pagar',
]

export async function WorkCounts({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const counts = await Promise.all(WORK.map((filter) => countValuations(req, staffFilterWhere(filter))))
  return (
    <nav className="work-counts" aria-label="Trabajo pendiente">
      {WORK.map((estado, index) => (
        <Link key={estado} href={withParams(VALUATIONS_PATH, { estado })} prefetch={false} className="panel">
          <strong>{counts[index]}</strong> {FILTER_LABELS[estado]}
        </Link>
      ))}
    </nav>
  )
}
