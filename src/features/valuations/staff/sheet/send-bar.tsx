'use client'

import { type ReactNode, useTransition } from 'react'

import type { Totals } from '@/domain/valuation/amounts'
import { LeavingButton } from '@/ui/admin/unsaved-forms'

import { sendOfferAction } from '../actions'
import { TotalsFacts } from '../editor/totals'
import { isStuck, SaveStatus } from '../outbox/notices'
import type { Outbox } from '../outbox/use-outbox'
import { WhyNot } from './offer-actions'
import { StepButton } from './step-button'
import type { LiveSheet } from './use-sheet'

/** An open valuation's totals, which stay in view, and the button that offers them. */
export function SendBar({
  sheet,
  outbox,
  totals,
}: {
  sheet: LiveSheet
  outbox: Outbox
  totals: Totals
}): ReactNode {
  const { id, valuation, client, can, change } = sheet
  const [sending, startSending] = useTransition()
  const allSaved = outbox.entries.length === 0

  async function send(): Promise<void> {
    const seen = { client: client?.id, acceptedCount: totals.acceptedCount, payoutCents: totals.payoutCents }
    if (await outbox.flush()) await change(() => sendOfferAction({ id, seen }), 'Valoración finalizada')
  }

  return (
    <section className="panel summary-bar" aria-label="Totales">
      <TotalsFacts totals={totals} receivedCount={valuation.receivedCount} />
      <div className="button-row">
        <SaveStatus outbox={outbox} />
        {allSaved && <StepButton sheet={sheet} step="closeEmpty" />}
        <LeavingButton
          look="primary"
          disabled={sending || isStuck(outbox) || !can('send')}
          onClick={() => {
            startSending(send)
          }}
        >
          Finalizar y enviar al cliente
        </LeavingButton>
      </div>
      {allSaved && <WhyNot sheet={sheet} action="send" />}
    </section>
  )
}
