'use client'

import { FormSubmit, useDocumentInfo, useFormModified, useOperation, useTranslation } from '@payloadcms/ui'
import type { ReactNode } from 'react'

import { useSave } from './use-save'

export function SaveButton(): ReactNode {
  const { save, dialog } = useSave()
  const { t } = useTranslation()
  const modified = useFormModified()
  const operation = useOperation()

  return (
    <>
      <FormSubmit
        type="button"
        buttonId="action-save"
        disabled={operation === 'update' && !modified}
        onClick={() => {
          save()
        }}
      >
        {t('general:save')}
      </FormSubmit>
      {dialog}
    </>
  )
}

/** Both in one slot, because each must know of the other's saves that got no answer. */
export function DraftAndPublishButtons(): ReactNode {
  const info = useDocumentInfo()
  const { t } = useTranslation()
  const modified = useFormModified()

  // Payload counts versions in the browser, and reads them from the server only once.
  const asDraft = {
    status: 'draft' as const,
    onSaved: () => {
      info.incrementVersionCount()
      info.setUnpublishedVersionCount((count) => count + 1)
    },
  }
  const asPublished = {
    status: 'published' as const,
    onSaved: () => {
      info.incrementVersionCount()
      info.setUnpublishedVersionCount(0)
      info.setHasPublishedDoc(true)
    },
  }
  const { save, dialog } = useSave(asDraft)

  return (
    <>
      <FormSubmit
        type="button"
        buttonId="action-save-draft"
        buttonStyle="secondary"
        disabled={!modified}
        onClick={() => {
          save(asDraft)
        }}
      >
        {t('version:saveDraft')}
      </FormSubmit>
      <FormSubmit
        type="button"
        buttonId="action-save"
        disabled={!modified && info.hasPublishedDoc && info.unpublishedVersionCount === 0}
        onClick={() => {
          save(asPublished)
        }}
      >
        {t('version:publishChanges')}
      </FormSubmit>
      {dialog}
    </>
  )
}

export function NoButton(): ReactNode {
  return null
}
