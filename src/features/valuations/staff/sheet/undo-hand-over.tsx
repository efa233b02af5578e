'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

import { TALLIES, type Way } from '@/domain/valuation/clothes-rules'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'
import { TextInput } from '@/ui/admin/inputs'

import { undoHandOverAction } from '../actions'
import type { LiveSheet } from './use-sheet'

const LABELS = { handBack: 'Deshacer entrega', recycle: 'Deshacer reciclaje' }

interface Props {
  sheet: LiveSheet
  way: Way
}

function UndoDialog({
  sheet: { id, valuation, send },
  way,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const [before] = useState(valuation[TALLIES[way]])
  const [count, setCount] = useState(String(before))
  return (
    <FormDialog
      title={`¿${LABELS[way]}?`}
      submit={LABELS[way]}
      fields={['count']}
      action={() => send(() => undoHandOverAction({ id, way, count, before }))}
      onDone={() => toast.success('Las prendas vuelven a constar en la tienda', { id: 'sheet' })}
      onClose={onClose}
    >
      {(errors) => (
        <TextInput
          label="Prendas que siguen en la tienda"
          hint="El historial conserva la salida y esta corrección."
          inputMode="numeric"
          value={count}
          error={errors.count}
          onChange={setCount}
        />
      )}
    </FormDialog>
  )
}

export function UndoHandOver({ sheet, way }: Props): ReactNode {
  if (!sheet.can('undoHandOver') || sheet.valuation[TALLIES[way]] === 0) return null
  return (
    <DialogButton label={LABELS[way]}>
      {(close) => <UndoDialog sheet={sheet} way={way} onClose={close} />}
    </DialogButton>
  )
}
