'use client'

import { type ReactNode, useState } from 'react'

import type { FieldErrors } from '@/domain/result'
import { Button } from '@/ui/admin/button'
import { Dialog } from '@/ui/dialog'
import { focusFirstError } from '@/ui/form-values'

import { valuationApi } from '../api'
import { LineForm } from '../editor/line-form'
import { type ShownLine, typedLine } from '../editor/shown-line'
import type { CodeChoice } from '../read-palette'
import type { LiveSheet } from './use-sheet'

interface Props {
  sheet: LiveSheet
  codes: CodeChoice[]
  line: ShownLine
  onClose: () => void
}

export function EditLine({ sheet: { id, valuation, change }, codes, line, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState(typedLine(line))
  const [errors, setErrors] = useState<FieldErrors>({})

  async function save(form: HTMLFormElement): Promise<void> {
    const done = 'Línea guardada y totales actualizados'
    const problems = await change(() => valuationApi.editLine(id, typed), done, Object.keys(typed))
    setErrors(problems ?? {})
    if (problems) focusFirstError(form, problems)
    else onClose()
  }

  return (
    <Dialog title="Editar línea" onClose={onClose}>
      <LineForm
        // The line's own copy stands for its code, which may have changed or gone since.
        codes={[line, ...codes.filter(({ code }) => code !== line.code)]}
        netFactorBp={valuation.netFactorBp}
        typed={typed}
        errors={errors}
        onChange={(changed) => {
          setTyped({ ...typed, ...changed })
          setErrors({})
        }}
        onSubmit={(form) => void save(form)}
      >
        <Button onClick={onClose}>Cancelar</Button>
        <Button look="primary" type="submit">
          Guardar línea
        </Button>
      </LineForm>
    </Dialog>
  )
}
