'use client'

import { type ReactNode, useState } from 'react'

import type { FieldErrors } from '@/domain/result'
import { valuationApi } from '@/features/valuations/staff/api'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { Button } from '@/ui/admin/button'
import { ConflictNotice } from '@/ui/admin/conflict-notice'
import { useEdit } from '@/ui/admin/use-edit'
import { Dialog } from '@/ui/dialog'
import { focusFirstError } from '@/ui/form-values'

import type { CodeChoice } from '../queries/read-palette'
import { LineForm } from './line-form'
import { faultsOf, NO_SIZE, type ShownLine, typedLine } from './shown-line'

interface Props {
  sheet: LiveSheet
  codes: CodeChoice[]
  line: ShownLine
  onClose: () => void
}

export function EditLine({ sheet: { id, valuation, change }, codes, line, onClose }: Props): ReactNode {
  const { uid, ...shown } = typedLine(line)
  const { values, changes, seen, conflicts, type } = useEdit<typeof shown>({
    price: { label: 'PVP', stored: line.priceCents, shown: shown.price },
    quantity: { label: 'Cantidad', stored: line.quantity, shown: shown.quantity },
    code: { label: 'Código', stored: line.code, shown: shown.code },
    size: { label: 'Talla', stored: shown.size, shown: shown.size, inWords: (size) => size || NO_SIZE },
  })
  const [errors, setErrors] = useState<FieldErrors>({})
  // The line's own copy stands for its code, which may have changed or gone since.
  const choices = [line, ...codes.filter(({ code }) => code !== line.code)]

  async function save(form: HTMLFormElement): Promise<void> {
    const call = (): ReturnType<typeof valuationApi.editLine> =>
      valuationApi.editLine(id, { uid, ...changes, seen })
    const problems =
      faultsOf({ uid, ...values }, choices) ??
      (await change(call, 'Línea guardada y totales actualizados', Object.keys(values)))
    setErrors(problems ?? {})
    if (problems) focusFirstError(form, problems)
    else onClose()
  }

  return (
    <Dialog title="Editar línea" onClose={onClose}>
      <LineForm
        codes={choices}
        netFactorBp={valuation.netFactorBp}
        typed={{ uid, ...values }}
        errors={errors}
        onChange={(changed) => {
          type(changed)
          setErrors({})
        }}
        onSubmit={(form) => void save(form)}
      >
        <Button onClick={onClose}>Cancelar</Button>
        <Button look="primary" type="submit">
          Guardar línea
        </Button>
      </LineForm>
      {conflicts.map((conflict) => (
        <ConflictNotice key={conflict.label} {...conflict} />
      ))}
    </Dialog>
  )
}
