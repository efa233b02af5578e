import { useAllFormFields, useDocumentInfo, useForm, useFormModified } from '@payloadcms/ui'
import { type RefObject, useEffect, useRef } from 'react'

import type { ValuesByPath } from '@/domain/edits'

import { type FormField, valuesOf } from './form-fields'

/** What the form last showed with nothing typed in it. */
export function useSeenValues(fields: FormField[]): RefObject<ValuesByPath> {
  const { getData, setModified } = useForm()
  const { initialState } = useDocumentInfo()
  const [state] = useAllFormFields()
  const modified = useFormModified()
  const seen = useRef<ValuesByPath>({})

  // Payload fills the form afresh whenever the server draws the page, and goes on calling it modified.
  useEffect(() => {
    setModified(false)
  }, [initialState, setModified])
  useEffect(() => {
    if (!modified) seen.current = valuesOf(fields, getData())
  }, [fields, getData, modified, state])
  return seen
}
