'use client'

import { type ReactNode, useState } from 'react'

import { isSameValue } from '@/domain/edits'
import type { FieldErrors } from '@/domain/result'
import type { TypedLine } from '@/domain/valuation/inputs'
import { Button } from '@/ui/admin/button'
import { Dialog } from '@/ui/dialog'
import { focusFirstError } from '@/ui/form-values'
import { newUid } from '@/ui/uid'

import type { CodeChoice } from '../../queries/read-palette'
import { LineForm } from '../line-form'
import { faultsOf } from '../shown-line'

interface Props {
  line: TypedLine
  codes: CodeChoice[]
  netFactorBp: number
  onSave: (line: TypedLine) => void
  onClose: () => void
}

export function EditDraftLine({ line, codes, netFactorBp, onSave, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState(line)
  const [errors, setErrors] = useState<FieldErrors>({})

  function save(form: HTMLFormElement): void {
    const problems = faultsOf(typed, codes)
    setErrors(problems ?? {})
    if (problems) return void focusFirstError(form, problems)
    // Under its old uid, a retry after a lost answer would take it for saved, and drop the correction.
    if (!isSameValue(typed, line)) onSave({ ...typed, uid: newUid() })
    onClose()
  }

  return (
    <Dialog title="Editar línea" onClose={onClose}>
      <LineForm
        {...{ codes, netFactorBp, typed, errors }}
        onChange={(changed) => {
          setTyped({ ...typed, ...changed })
          setErrors({})
        }}
        onSubmit={save}
      >
        <Button onClick={onClose}>Cancelar</Button>
        <Button look="primary" type="submit">
          Guardar línea
        </Button>
      </LineForm>
    </Dialog>
  )
}
