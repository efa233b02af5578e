import { useEditDepth, useForm, useFormModified, useFormProcessing, useHotkey } from '@payloadcms/ui'
import { useEffect } from 'react'

/** Ctrl+S, and the Enter with which a browser submits a form of one box. Neither may reach Payload's own save. */
export function useSaveKeys(save: () => void): void {
  const { formRef } = useForm()
  const modified = useFormModified()
  const processing = useFormProcessing()

  function onKey(event: Event): void {
    event.preventDefault()
    event.stopPropagation()
    if (modified && !processing) save()
  }

  useHotkey({ cmdCtrlKey: true, editDepth: useEditDepth(), keyCodes: ['s'] }, onKey)
  useEffect(() => {
    const form = formRef.current
    form.addEventListener('submit', onKey)
    return () => {
      form.removeEventListener('submit', onKey)
    }
  })
}
