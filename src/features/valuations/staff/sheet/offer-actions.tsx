'use client'

import { type ReactNode, useState } from 'react'

import { inCredit } from '@/domain/credit'
import { formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { obstacleTo } from '@/domain/valuation/lifecycle'
import { CHANNEL_NAMES } from '@/domain/valuation/names'
import { OBSTACLES } from '@/domain/valuation/obstacles'
import { type Channel, hasFailed, STAFF_CHANNELS } from '@/domain/valuation/state'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { ConfirmButton } from '@/ui/admin/confirm-button'

import { recordAnswerAction } from '../actions'
import { StepButton } from './step-button'
import type { LiveSheet } from './use-sheet'

function RecordAnswer({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { id, valuation, circumstances, change } = sheet
  const [channel, setChannel] = useState<Channel>('mostrador')
  const creditCents = inCredit(valuation)
  const answerBy = valuation.answerBy ?? circumstances.today
  const record = (answer: 'accept' | 'reject', done: string): Promise<unknown> =>
    change(() => recordAnswerAction({ id, answer, channel, version: valuation.offerVersion }), done)

  return (
    <>
      <p>
        Oferta de <strong>{formatEuros(valuation.payoutCents)}</strong> a la espera de respuesta.{' '}
        {creditCents !== null && `En vale serían ${formatEuros(creditCents)}. `}
        {circumstances.today > answerBy ? 'El plazo terminó el' : 'Tiene de plazo hasta el'}{' '}
        {formatDay(answerBy)}.
      </p>
      <ChoiceGroup
        label="La familia responde por"
        options={STAFF_CHANNELS}
        labels={CHANNEL_NAMES}
        value={channel}
        onChoose={setChannel}
      />
      <div className="button-row">
        <Button look="primary" onClick={() => void record('accept', 'Aceptación registrada')}>
          La familia acepta
        </Button>
        <ConfirmButton
          question="¿La familia rechaza la oferta?"
          explanation="Toda la bolsa quedará por devolver."
          confirm="Registrar el rechazo"
          onConfirm={() => record('reject', 'Rechazo registrado')}
        >
          La familia rechaza
        </ConfirmButton>
      </div>
    </>
  )
}

/** Why the step that staff would expect next is not on offer. */
export function WhyNot({ sheet, action }: { sheet: LiveSheet; action: 'send' | 'reopen' }): ReactNode {
  const obstacle = obstacleTo(action, sheet.valuation, sheet.circumstances)
  return obstacle && <p className="muted">{OBSTACLES[obstacle].text}.</p>
}

export function OfferActions({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { valuation, can } = sheet
  return (
    <>
      {can('accept') && <RecordAnswer key={valuation.offerVersion} sheet={sheet} />}
      {hasFailed(valuation) && <WhyNot sheet={sheet} action="reopen" />}
      <div className="button-row">
        <StepButton sheet={sheet} step="correct" />
        <StepButton sheet={sheet} step="expire" />
        <StepButton sheet={sheet} step="writeOff" />
        <StepButton sheet={sheet} step="reopen" />
      </div>
    </>
  )
}
