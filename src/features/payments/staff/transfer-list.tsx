'use client'

import { type ReactNode, useState } from 'react'

import type { Day } from '@/domain/days'
import { formatAmount, formatEuros } from '@/domain/money'
import { isOutsideEea } from '@/domain/payments/eea'
import { inFours } from '@/domain/text'
import { CopyButton } from '@/ui/admin/copy-button'
import { DialogButton } from '@/ui/admin/form-dialog'
import { Badge } from '@/ui/admin/layout'
import { Tick } from '@/ui/admin/tick'

import type { Debt } from '../queries/read-owed'
import { NewBatchDialog, totalOf } from './new-batch-dialog'
import { Creditor } from './owed-parts'
import { PayButton } from './pay-button'

const FLAGS = {
  new: <Badge tone="waiting">IBAN nuevo</Badge>,
  changed: <Badge tone="bad">IBAN cambiado</Badge>,
  undone: <Badge tone="bad">Ya se anuló un pago a este IBAN</Badge>,
  returned: <Badge tone="bad">IBAN con una devolución</Badge>,
}

function fitsInBatch({ iban }: Debt): boolean {
  return !isOutsideEea(iban ?? '')
}

/** A tick is for what was on screen: it falls off when the offer or the account changes. */
function keyOf({ id, version, iban }: Debt): string {
  return [id, version, iban].join()
}

function Transfer({ debt }: { debt: Debt }): ReactNode {
  const { iban, accountHolder, amountCents, concept, ibanFlag } = debt
  return (
    <>
      <div className="transfer__who">
        <Creditor debt={debt} />
        {ibanFlag && FLAGS[ibanFlag]}
        {!fitsInBatch(debt) && <Badge tone="waiting">Fuera del EEE: hazla a mano</Badge>}
      </div>
      <div className="transfer__amount money">
        <CopyButton name="importe" text={formatAmount(amountCents).replaceAll('.', '')}>
          {formatEuros(amountCents)}
        </CopyButton>
      </div>
      <div className="transfer__account">
        <CopyButton name="IBAN" text={iban ?? ''}>
          {inFours(iban ?? '')}
        </CopyButton>
        <CopyButton name="titular" text={accountHolder ?? ''} />
        <CopyButton name="el texto" text={concept}>
          Concepto
        </CopyButton>
      </div>
      <div className="transfer__step">
        <PayButton debt={debt}>Marcar pagada</PayButton>
      </div>
    </>
  )
}

export function TransferList({
  debts,
  today,
  canBatch,
}: {
  debts: Debt[]
  today: Day
  canBatch: boolean
}): ReactNode {
  const [ticked, setTicked] = useState<string[]>([])
  const batchable = debts.filter(fitsInBatch)
  const chosen = batchable.filter((debt) => ticked.includes(keyOf(debt)))

  return (
    <>
      {batchable.length < debts.length && (
        <p className="muted">
          Para una cuenta de fuera del Espacio Económico Europeo (EEE), el banco pide la dirección del
          titular, y la remesa no la lleva. Haz esa transferencia en su web y pulsa «Marcar pagada».
        </p>
      )}
      <ul className="divided">
        {debts.map((debt) => (
          <li key={debt.id} className="transfer">
            <Tick
              unlabelled
              label={`Incluir ${debt.reference}`}
              checked={chosen.includes(debt)}
              disabled={!fitsInBatch(debt)}
              onChange={(checked) => {
                setTicked((checked ? [...chosen, debt] : chosen.filter((each) => each !== debt)).map(keyOf))
              }}
            />
            <Transfer debt={debt} />
          </li>
        ))}
      </ul>
      <div className="bottom-bar batch-bar">
        <Tick
          label="Todas"
          checked={chosen.length > 0 && chosen.length === batchable.length}
          onChange={(checked) => {
            setTicked(checked ? batchable.map(keyOf) : [])
          }}
        />
        <span role="status" className="muted">
          {chosen.length} de {debts.length}: <strong>{totalOf(chosen)}</strong>
        </span>
        <DialogButton label="Preparar remesa" look="primary" disabled={chosen.length === 0 || !canBatch}>
          {(close) => <NewBatchDialog chosen={chosen} today={today} onClose={close} />}
        </DialogButton>
      </div>
    </>
  )
}
