'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useRef } from 'react'

import type { FieldErrors } from '@/domain/result'
import { FormDialog } from '@/ui/admin/form-dialog'
import { newUid } from '@/ui/uid'

import type { GarmentView } from '../queries/read-garments'
import type { GarmentResult } from './actions'

export interface DialogProps {
  garment: GarmentView
  onClose: () => void
}

interface Props {
  id: number
  title: string
  submit: string
  action: (input: object) => GarmentResult
  input: object
  /** What to say, from what was stored: a retry may find that an earlier try got there. */
  done: (garment: GarmentView) => string
  onDone?: (garment: GarmentView) => void
  onClose: () => void
  fields?: string[]
  children: (errors: FieldErrors) => ReactNode
}

/** One step on a garment, taken once however often it is sent. */
export function StepDialog({ id, action, input, done, onDone, fields = [], ...dialog }: Props): ReactNode {
  const sent = useRef({ typed: '', uid: '' })

  function send(): GarmentResult {
    // What is changed after a lost answer is another request, and must not pass for the one that was saved.
    const typed = JSON.stringify(input)
    if (typed !== sent.current.typed) sent.current = { typed, uid: newUid() }
    return action({ ...input, id, uid: sent.current.uid })
  }

  return (
    <FormDialog
      {...dialog}
      fields={fields}
      action={send}
      onDone={(garment) => {
        toast.success(done(garment))
        onDone?.(garment)
      }}
    />
  )
}
