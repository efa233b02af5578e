import { toast } from '@payloadcms/ui'
import { useState, useTransition } from 'react'

import { type FieldErrors, isPassing, type Result } from '@/domain/result'

import { callServer } from '../call-server'

export interface Form<Value> {
  /** The fields beside which the form shows a complaint. */
  fields: string[]
  action: () => Promise<Result<Value>>
  onDone: (value: Value) => void
  /** After a refusal that trying again could not help. */
  onRefused?: () => void
  onClose: () => void
}

interface Submission {
  errors: FieldErrors
  /** A complaint that belongs to no field. */
  failure: string | undefined
  working: boolean
  submit: () => void
  clearErrors: () => void
}

/** Keeps a dialog open, with what was typed, for as long as trying again could help. */
export function useSubmission<Value>({
  fields,
  action,
  onDone,
  onRefused,
  onClose,
}: Form<Value>): Submission {
  const [errors, setErrors] = useState<FieldErrors>({})
  const [failure, setFailure] = useState<string>()
  const [working, startWorking] = useTransition()

  async function send(): Promise<void> {
    const result = await callServer(action)
    if (result.ok) {
      onDone(result.value)
      onClose()
      return
    }
    const besideField = fields.some((name) => result.fields[name])
    if (besideField || isPassing(result)) {
      setErrors(result.fields)
      setFailure(besideField ? undefined : result.message)
      return
    }
    toast.error(result.message)
    onRefused?.()
    onClose()
  }

  return {
    errors,
    failure,
    working,
    submit: () => {
      startWorking(send)
    },
    clearErrors: () => {
      setErrors({})
    },
  }
}
