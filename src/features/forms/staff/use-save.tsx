import { toast, useDocumentDrawerContext, useDocumentInfo, useForm, useTranslation } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import type { TypeWithID } from 'payload'
import { type ReactNode, useEffect, useMemo, useRef, useState, useTransition } from 'react'

import type { ValuesByPath } from '@/domain/edits'
import { newUid } from '@/ui/uid'

import { ConflictDialog } from './conflict-dialog'
import { formFieldsOf, valuesOf } from './form-fields'
import { createFromForm, type Outcome, type Status, updateFromForm } from './save-form'
import { useBackGuard } from './use-back-guard'
import { useSaveKeys } from './use-save-keys'
import { useSeenValues } from './use-seen-values'

interface Options {
  status?: Status
  /** What to say, and where to go, in place of the usual. */
  message?: string
  destination?: string
  onSaved?: () => void
}

interface Saving {
  save: (options?: Options) => void
  saving: boolean
  /** To be drawn beside the buttons. */
  dialog: ReactNode
}

/**
 * Saves the generated form around it. Payload's own `submit` sends every field, says "Failed to fetch", and after a
 * refusal takes the form for saved. `byKeyboard` is what Ctrl+S does, and Enter in a form of one box.
 */
export function useSave(byKeyboard: Options = {}): Saving {
  const { id, collectionSlug = '', globalSlug, docConfig } = useDocumentInfo()
  const { dispatchFields, getData, setModified, setProcessing, setSubmitted } = useForm()
  const drawer = useDocumentDrawerContext()
  const router = useRouter()
  const { t } = useTranslation()
  const fields = useMemo(() => formFieldsOf(docConfig?.fields ?? []), [docConfig])
  const seen = useSeenValues(fields)
  const tries = useRef<{ uid: string; unanswered: ValuesByPath[] }>(null)
  const [dialog, setDialog] = useState<ReactNode>(null)
  const [saving, startSaving] = useTransition()
  const isNew = !id && !globalSlug

  useBackGuard()
  useEffect(() => {
    setProcessing(saving)
  }, [saving, setProcessing])

  function usualMessage(status?: Status): string {
    if (status === 'draft') return t('version:draftSavedSuccessfully')
    const label = docConfig && 'labels' in docConfig && docConfig.labels.singular
    return isNew ? t('general:successfullyCreated', { label }) : t('general:updatedSuccessfully')
  }

  function finish(doc: TypeWithID, { status, message, destination, onSaved }: Options): void {
    tries.current = null
    setModified(false)
    setSubmitted(false)
    toast.success(message ?? usualMessage(status))
    onSaved?.()
    if (drawer.drawerSlug) {
      void drawer.onSave?.({ doc, result: doc, operation: isNew ? 'create' : 'update' })
      return
    }
    const next = destination ?? (isNew && `/admin/collections/${collectionSlug}/${String(doc.id)}`)
    // The form stays closed to typing until it shows what is stored, other people's changes included.
    startSaving(() => {
      if (next) router.push(next)
      else router.refresh()
    })
  }

  function follow(attempt: () => Promise<Outcome>, typed: ValuesByPath, options: Options): void {
    setDialog(null)
    startSaving(async () => {
      const outcome = await attempt()
      switch (outcome.kind) {
        case 'saved':
          finish(outcome.doc, options)
          break
        case 'conflicts':
          setDialog(
            <ConflictDialog
              conflicts={outcome.conflicts}
              onClose={() => {
                setDialog(null)
              }}
              onDecide={(theirs) => {
                follow(() => outcome.resume(theirs), typed, options)
              }}
            />,
          )
          break
        case 'refused':
          dispatchFields({ type: 'ADD_SERVER_ERRORS', errors: outcome.complaints })
          setSubmitted(true)
          toast.error(outcome.message)
          break
        case 'unanswered':
          tries.current?.unanswered.push(typed)
          toast.error(outcome.message)
      }
    })
  }

  function save(options: Options = {}): void {
    const { uid, unanswered } = (tries.current ??= { uid: newUid(), unanswered: [] })
    const typed = valuesOf(fields, getData())
    const path = globalSlug ? `globals/${globalSlug}` : [collectionSlug, id].filter(Boolean).join('/')
    const form = { fields, path, seen: seen.current, typed, unanswered, status: options.status }
    follow(() => (isNew ? createFromForm(form, uid) : updateFromForm(form)), typed, options)
  }

  useSaveKeys(() => {
    if (!dialog) save(byKeyboard)
  })
  return { save, saving, dialog }
}
