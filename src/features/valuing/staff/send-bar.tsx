'use client'

import { type ReactNode, useTransition } from 'react'

import type { Totals } from '@/domain/valuation/amounts'
import { sendOfferAction } from '@/features/valuations/staff/actions'
import { WhyNot } from '@/features/valuations/staff/sheet/offer-actions'
import { StepButton } from '@/features/valuations/staff/sheet/step-button'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { TotalsFacts } from '@/features/valuations/staff/totals'
import { LeavingButton } from '@/ui/admin/unsaved-forms'

import { isStuck, SaveStatus } from './pending/notices'
import type { Pending } from './pending/use-pending'

/** An open valuation's totals, which stay in view, and the button that offers them. */
export function SendBar({
  sheet,
  pending,
  totals,
}: {
  sheet: LiveSheet
  pending: Pending
  totals: Totals
}): ReactNode {
  const { id, valuation, client, can, change } = sheet
  const [sending, startSending] = useTransition()
  const allSaved = pending.entries.length === 0

  async function send(): Promise<void> {
    const seen = { client: client?.id, acceptedCount: totals.acceptedCount, payoutCents: totals.payoutCents }
    if (await pending.flush()) await change(() => sendOfferAction({ id, seen }), 'Valoración finalizada')
  }

  return (
    <section className="panel summary-bar" aria-label="Totales">
      <TotalsFacts totals={totals} receivedCount={valuation.receivedCount} />
      <div className="button-row">
        <SaveStatus pending={pending} />
        {allSaved && <StepButton sheet={sheet} step="closeEmpty" />}
        <LeavingButton
          look="primary"
          disabled={sending || isStuck(pending) || !can('send')}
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
