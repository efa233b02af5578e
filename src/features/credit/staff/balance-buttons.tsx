'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import type { Adjustment } from '@/domain/credit'
import { formatAmount, formatEuros, parseEuros } from '@/domain/money'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'
import { type InputProps, TextInput } from '@/ui/admin/inputs'
import { newUid } from '@/ui/uid'

import type { Holder } from '../queries/holders'
import { adjustCreditAction, spendCreditAction } from './actions'

interface Props {
  holder: Pick<Holder, 'id' | 'name' | 'balanceCents'>
}

type DialogProps = Props & { onClose: () => void }

function Balance({ cents }: { cents: number }): ReactNode {
  return (
    <p className="big-amount">
      <strong>{formatEuros(cents)}</strong> de saldo
    </p>
  )
}

function AmountField(props: Omit<InputProps, 'label'>): ReactNode {
  return <TextInput {...props} label="Importe (€)" inputMode="decimal" maxLength={40} />
}

function SpendDialog({ holder: { id: client, name, balanceCents }, onClose }: DialogProps): ReactNode {
  const [uid] = useState(newUid)
  const [amount, setAmount] = useState('')
  const left = balanceCents - (parseEuros(amount) ?? 0)
  const outcome = left < 0 ? `Faltan ${formatEuros(-left)}` : `Le quedarán ${formatEuros(left)}`
  return (
    <FormDialog
      title={`Vale de ${name}`}
      submit="Gastar"
      fields={['amount']}
      action={() => spendCreditAction({ uid, client, amount, seen: balanceCents })}
      onDone={(done) => toast.success(done)}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <Balance cents={balanceCents} />
          <div className="credit-amount">
            <AmountField value={amount} hint={outcome} error={errors.amount} onChange={setAmount} />
            <Button
              onClick={() => {
                setAmount(formatAmount(balanceCents))
              }}
            >
              Todo el saldo
            </Button>
          </div>
        </>
      )}
    </FormDialog>
  )
}

function AdjustDialog({ holder: { id: client, name, balanceCents }, onClose }: DialogProps): ReactNode {
  const [uid] = useState(newUid)
  const [direction, setDirection] = useState<Adjustment['direction']>()
  const [amount, setAmount] = useState('')
  const [reason, setReason] = useState('')
  return (
    <FormDialog
      title={`Ajustar el vale de ${name}`}
      submit="Ajustar"
      fields={['direction', 'amount', 'reason']}
      action={() => adjustCreditAction({ uid, client, direction, amount, reason, seen: balanceCents })}
      onDone={(done) => toast.success(done)}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <Balance cents={balanceCents} />
          <ChoiceGroup
            label="El ajuste"
            options={['add', 'subtract'] as const}
            labels={{ add: 'Suma', subtract: 'Resta' }}
            value={direction}
            error={errors.direction}
            onChoose={setDirection}
          />
          <AmountField value={amount} error={errors.amount} onChange={setAmount} />
          <TextInput
            label="Motivo"
            hint="La familia solo lo ve si descarga sus datos."
            value={reason}
            error={errors.reason}
            onChange={setReason}
          />
        </>
      )}
    </FormDialog>
  )
}

export function SpendButton({ holder }: Props): ReactNode {
  return (
    <DialogButton label="Gastar" look="primary" disabled={holder.balanceCents === 0}>
      {(close) => <SpendDialog holder={holder} onClose={close} />}
    </DialogButton>
  )
}

export function AdjustButton({ holder }: Props): ReactNode {
  return (
    <DialogButton label="Ajustar">{(close) => <AdjustDialog holder={holder} onClose={close} />}</DialogButton>
  )
}
