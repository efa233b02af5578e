'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { type Day, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { counted } from '@/domain/text'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'
import { DayInput } from '@/ui/admin/inputs'
import { newUid } from '@/ui/uid'

import { confirmBatchAction } from './actions'

interface Props {
  id: number
  totalCents: number
  executeOn: Day
  today: Day
  /** How many of its documents would lack an address or a NIF. */
  incomplete: number
}

function ConfirmDialog({
  id,
  totalCents,
  executeOn,
  today,
  incomplete,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const [uid] = useState(newUid)
  const [paidOn, setPaidOn] = useState(formatDay(executeOn < today ? executeOn : today))
  return (
    <FormDialog
      title="¿Ha pagado el banco la remesa?"
      submit="Marcar todas como pagadas"
      fields={['paidOn']}
      action={() => confirmBatchAction({ id, uid, paidOn })}
      onDone={() => toast.success('Remesa pagada')}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <p>
            Se anotan los pagos, <strong>{formatEuros(totalCents)}</strong> en total, se emiten sus documentos
            de compra y se avisa a las familias que tienen email.
          </p>
          {executeOn > today && (
            <p className="notice">
              Al banco se le pidió pagar el {formatDay(executeOn)}, y ese día aún no ha llegado. Confírmala
              solo si ya ves el cargo en tu cuenta.
            </p>
          )}
          {incomplete > 0 && (
            <p className="notice">
              En {counted(incomplete, 'documento', 'documentos')} faltará el NIF o el domicilio. Si los
              tienes, vuelve y añádelos antes: un documento emitido no cambia.
            </p>
          )}
          <DayInput
            label="Día en que pagó el banco"
            value={paidOn}
            error={errors.paidOn}
            onChange={setPaidOn}
          />
        </>
      )}
    </FormDialog>
  )
}

export function ConfirmBatchButton(props: Props): ReactNode {
  return (
    <DialogButton label="Confirmar el pago">
      {(close) => <ConfirmDialog {...props} onClose={close} />}
    </DialogButton>
  )
}
