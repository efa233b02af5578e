'use client'

import { toast, useDocumentInfo, useForm, useFormProcessing } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState, useTransition } from 'react'

import { Button } from '@/ui/admin/button'
import { takePendingToast } from '@/ui/admin/pending-toast'
import { withParams } from '@/ui/search-params'
import { newUid } from '@/ui/uid'

import { NEW_PRODUCT_PATH, STAFF_LIST_PATH } from '../paths'

export function SaveButtons(): ReactNode {
  const { id } = useDocumentInfo()
  const { submit, getDataByPath } = useForm()
  const [leaving, startLeaving] = useTransition()
  const busy = useFormProcessing() || leaving
  const [saving, setSaving] = useState(false)
  const router = useRouter()

  async function saveAndGo(destination: string): Promise<void> {
    setSaving(true)
    // With nothing more to fetch, our navigation replaces Payload's own before that one arrives.
    const outcome = await submit({ disableSuccessStatus: true, context: { getDocPermissions: false } })
    setSaving(false)
    if (!outcome?.res.ok) return
    takePendingToast()
    toast.success(id ? 'Producto actualizado' : 'Producto creado')
    startLeaving(() => {
      router.push(destination)
    })
  }

  // An address that differs each time is what makes Payload start the form afresh.
  const anotherForm = (): string =>
    withParams(NEW_PRODUCT_PATH, { otro: newUid(), fecha: id ? null : getDataByPath<string>('publishOn') })

  return (
    <div className="button-row product-save">
      <Button to={STAFF_LIST_PATH}>Cancelar</Button>
      <Button disabled={busy} onClick={() => void saveAndGo(anotherForm())}>
        Guardar y añadir otro
      </Button>
      <Button look="primary" disabled={busy} onClick={() => void saveAndGo(STAFF_LIST_PATH)}>
        {saving ? 'Guardando...' : id ? 'Actualizar Producto' : 'Crear Producto'}
      </Button>
    </div>
  )
}
