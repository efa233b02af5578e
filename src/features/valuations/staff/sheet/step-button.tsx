'use client'

import type { ReactNode } from 'react'

import { ACCEPTED } from '@/domain/valuation/state'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'

import type { PlainStep } from '../../use-cases/take-step'
import { takeStepAction } from '../actions'
import type { LiveSheet } from './use-sheet'

type Step = Exclude<PlainStep, 'send'>

const STEPS: Record<Step, { label: string; done: string; warning?: string }> = {
  closeEmpty: {
    label: 'Cerrar sin prendas aceptadas',
    done: 'Valoración cerrada sin prendas aceptadas',
    warning: 'La familia verá que no se ha aceptado nada, y toda la bolsa quedará por devolver.',
  },
  correct: {
    label: 'Corregir oferta',
    done: 'Oferta retirada: corrígela y vuelve a enviarla',
    warning: 'La oferta actual deja de valer, y la familia tendrá que responder a la nueva.',
  },
  expire: {
    label: 'Cerrar sin respuesta',
    done: 'Valoración cerrada sin respuesta',
    warning: 'La oferta caduca, y toda la bolsa quedará por devolver.',
  },
  reopen: { label: 'Reabrir', done: 'Valoración reabierta' },
  writeOff: {
    label: 'Cerrar sin cobro',
    done: 'Valoración cerrada sin cobro',
    warning: 'El importe deja de figurar como pendiente. Si la familia viene a cobrar, se puede deshacer.',
  },
  undoWriteOff: { label: 'Deshacer el cierre sin cobro', done: 'El pago vuelve a estar pendiente' },
}

const STOCK_WAITS = 'Hasta que acepte, sus prendas salen de la web y no se pueden anotar como vendidas.'

/** Shown only when the lifecycle allows the step. */
export function StepButton({ sheet, step }: { sheet: LiveSheet; step: Step }): ReactNode {
  if (!sheet.can(step)) return null
  const { label, done, warning } = STEPS[step]
  const suspendsStock = step === 'correct' && sheet.valuation.status === ACCEPTED
  const take = (): Promise<unknown> => sheet.change(() => takeStepAction({ id: sheet.id, step }), done)

  return warning ? (
    <ConfirmButton
      question={`¿${label}?`}
      explanation={suspendsStock ? `${warning} ${STOCK_WAITS}` : warning}
      confirm={label}
      onConfirm={take}
    >
      {label}
    </ConfirmButton>
  ) : (
    <Button onClick={() => void take()}>{label}</Button>
  )
}
