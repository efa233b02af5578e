import type { ReactNode } from 'react'

import type { State } from '@/domain/garment/garment'
import { STATE_NAMES } from '@/domain/garment/names'
import { Badge, type Tone } from '@/ui/admin/layout'

const TONES: Record<State, Tone> = {
  pendiente: 'waiting',
  a_la_venta: 'good',
  reservada: 'waiting',
  vendida: 'plain',
  retirada: 'quiet',
  anulada: 'bad',
}

export function StateBadge({ state }: { state: State }): ReactNode {
  return <Badge tone={TONES[state]}>{STATE_NAMES[state]}</Badge>
}
