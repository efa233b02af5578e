'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'

import { type Day, formatDay, parseDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { settlementDay } from '@/domain/payments/settlement'
import { counted } from '@/domain/text'
import { FormDialog } from '@/ui/admin/form-dialog'
import { DayInput } from '@/ui/admin/inputs'
import { newUid } from '@/ui/uid'

import { batchPath } from '../paths'
import type { Debt } from '../queries/read-owed'
import { createBatchAction } from './actions'

export function totalOf(debts: Debt[]): string {
  return formatEuros(debts.reduce((sum, { amountCents }) => sum + amountCents, 0))
}

function ClosedDay({ day }: { day: Day | null }): ReactNode {
  if (!day || settlementDay(day) === day) return null
  return (
    <p role="status" className="notice">
      El {formatDay(day)} los bancos no liquidan transferencias, así que se pide para el{' '}
      {formatDay(settlementDay(day))}.
    </p>
  )
}

export function NewBatchDialog({
  chosen,
  today,
  onClose,
}: {
  chosen: Debt[]
  today: Day
  onClose: () => void
}): ReactNode {
  const router = useRouter()
  const [{ uid, debts }] = useState(() => ({ uid: newUid(), debts: chosen }))
  const [typed, setTyped] = useState<string>()
  const executeOn = typed ?? formatDay(settlementDay(today))
  const transfers = debts.map(({ id, version, iban }) => ({ id, version, iban }))
  const flagged = debts.filter(({ ibanFlag }) => ibanFlag).length

  return (
    <FormDialog
      title="Nueva remesa"
      submit="Crear remesa"
      fields={['executeOn']}
      action={() => createBatchAction({ uid, executeOn, transfers })}
      onDone={(id) => {
        router.push(batchPath(id))
      }}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <p className="big-amount">
            <strong>{totalOf(debts)}</strong> en {counted(debts.length, 'transferencia', 'transferencias')}
          </p>
          {flagged > 0 && (
            <p className="notice">
              Hay {counted(flagged, 'IBAN nuevo o con aviso', 'IBAN nuevos o con aviso')}. Si dudas de alguno,
              confírmalo antes con la familia.
            </p>
          )}
          <DayInput
            label="Día en que debe pagar el banco"
            hint="Crear la remesa no paga nada. Mientras esté abierta, nadie puede cambiar sus importes ni sus cuentas."
            value={executeOn}
            error={errors.executeOn}
            onChange={setTyped}
          />
          <ClosedDay day={typed === undefined ? today : parseDay(typed)} />
        </>
      )}
    </FormDialog>
  )
}
