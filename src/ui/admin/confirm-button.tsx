'use client'

import { type ComponentProps, type ReactNode, useState } from 'react'

import { Dialog } from '../dialog'
import { Button } from './button'

interface Props extends Omit<ComponentProps<typeof Button>, 'onClick' | 'to' | 'type'> {
  question: string
  explanation?: ReactNode
  confirm: string
  confirming?: string
  /** Whether it deletes something. A button with the `danger` look always does. */
  destroys?: boolean
  onConfirm: () => unknown
}

/** A button that asks first. */
export function ConfirmButton({
  question,
  explanation,
  confirm,
  confirming,
  destroys,
  onConfirm,
  ...button
}: Props): ReactNode {
  const [stage, setStage] = useState<'closed' | 'asking' | 'working'>('closed')
  const close = (): void => {
    setStage('closed')
  }
  const go = (): void => {
    setStage('working')
    void Promise.resolve(onConfirm()).finally(close)
  }

  return (
    <>
      <Button
        {...button}
        onClick={() => {
          setStage('asking')
        }}
      />
      {stage !== 'closed' && (
        <Dialog title={question} onClose={close}>
          {explanation && <p>{explanation}</p>}
          <div className="button-row">
            <Button onClick={close} disabled={stage === 'working'}>
              Cancelar
            </Button>
            <Button
              look={destroys || button.look === 'danger' ? 'danger' : 'primary'}
              onClick={go}
              disabled={stage === 'working'}
            >
              {stage === 'working' ? (confirming ?? confirm) : confirm}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  )
}
