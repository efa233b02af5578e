'use client'

import { useDocumentInfo, useDocumentTitle, useTranslation } from '@payloadcms/ui'
import { useEffect } from 'react'

/** Until a new record has a name, Payload titles it with a word in square brackets. */
export function NewRecordTitle(): null {
  const { docConfig } = useDocumentInfo()
  const { title, setDocumentTitle } = useDocumentTitle()
  const untitled = `[${useTranslation().t('general:untitled')}]`
  const noun = docConfig && 'labels' in docConfig ? docConfig.labels.singular : undefined
  useEffect(() => {
    if (title !== untitled || typeof noun !== 'string') return
    // After Payload's own effect, which runs later than this one and would put its word back.
    queueMicrotask(() => {
      setDocumentTitle(`Nuevo ${noun.toLowerCase()}`)
    })
  }, [title, untitled, noun, setDocumentTitle])
  return null
}
