import { useState } from 'react'

import { formatDay } from '@/domain/days'
import type { FieldErrors } from '@/domain/result'
import { type Edit, useEdit } from '@/ui/admin/use-edit'

import { editHeaderAction } from '../actions'
import { headerRequest, type TypedHeader } from '../header-fields'
import { NO_CLIENT } from '../names'
import { addressedClient } from './addressed-client'
import type { LiveSheet } from './use-sheet'

type HeaderEdit = Edit<TypedHeader> & { errors: FieldErrors; save: () => Promise<boolean> }

export function useHeaderEdit(sheet: LiveSheet): HeaderEdit {
  const { id, valuation, change } = sheet
  const client = addressedClient(sheet)
  const { date, receivedCount } = valuation
  const [errors, setErrors] = useState<FieldErrors>({})
  const edit = useEdit<TypedHeader>({
    client: {
      label: 'Cliente',
      stored: client?.id ?? 0,
      shown: client,
      inWords: (chosen) => (chosen ? `${chosen.name} · ${chosen.code ?? ''}` : NO_CLIENT),
    },
    date: { label: 'Fecha', stored: date, shown: formatDay(date) },
    receivedCount: {
      label: 'Prendas recibidas',
      stored: receivedCount,
      shown: receivedCount > 0 ? String(receivedCount) : '',
    },
  })

  return {
    ...edit,
    errors,
    type: (typed) => {
      edit.type(typed)
      setErrors({})
    },
    save: async () => {
      const request = { id, ...headerRequest(edit.changes), seen: edit.seen }
      const problems = await change(
        () => editHeaderAction(request),
        'Valoración guardada',
        Object.keys(edit.values),
      )
      setErrors(problems ?? {})
      if (!problems) edit.reset()
      return !problems
    },
  }
}
