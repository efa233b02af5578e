import type { ReactNode } from 'react'

import type { Status, ValuationState } from '@/domain/valuation/state'
import { Badge, type Tone } from '@/ui/admin/layout'

import { STATUS_NAMES } from './names'

const TONES: Record<Status, Tone> = {
  pendiente: 'quiet',
  pendiente_valorar: 'quiet',
  en_valoracion: 'plain',
  valorada_pendiente_aceptacion: 'plain',
  aceptada: 'plain',
  rechazada_por_usuario: 'bad',
  rechazada: 'bad',
  caducada: 'bad',
}

interface Props {
  valuation: ValuationState & { needsDecision: boolean }
  labels?: Record<Status, string>
}

export function StatusBadges({ valuation, labels = STATUS_NAMES }: Props): ReactNode {
  return (
    <span className="badges">
      <Badge tone={TONES[valuation.status]}>{labels[valuation.status]}</Badge>
      {valuation.paidOn && <Badge tone="good">Pagada</Badge>}
      {valuation.writtenOff && <Badge tone="quiet">Sin cobro</Badge>}
      {valuation.needsDecision && <Badge tone="waiting">Necesita decisión</Badge>}
      {valuation.imported && <Badge tone="quiet">Importada</Badge>}
    </span>
  )
}
