'use client'

import { useDocumentInfo, useForm, useFormProcessing } from '@payloadcms/ui'
import type { ReactNode } from 'react'

import { useSave } from '@/features/forms/staff/use-save'
import { Button } from '@/ui/admin/button'
import { withParams } from '@/ui/search-params'
import { newUid } from '@/ui/uid'

import { NEW_PRODUCT_PATH, STAFF_LIST_PATH } from '../paths'

export function SaveButtons(): ReactNode {
  const { id } = useDocumentInfo()
  const { getDataByPath } = useForm()
  const { save, saving, dialog } = useSave()
  const busy = useFormProcessing() || saving

  function saveAndGo(destination: string): void {
    save({ destination, message: id ? 'Producto actualizado' : 'Producto creado' })
  }

  // An address that differs each time is what makes Payload start the form afresh.
  const anotherForm = (): string =>
    withParams(NEW_PRODUCT_PATH, { otro: newUid(), fecha: id ? null : getDataByPath<string>('publishOn') })

  return (
    <div className="button-row product-save">
      <Button to={STAFF_LIST_PATH}>Cancelar</Button>
      <Button
        disabled={busy}
        onClick={() => {
          saveAndGo(anotherForm())
        }}
      >
        Guardar y añadir otro
      </Button>
      <Button
        look="primary"
        disabled={busy}
        onClick={() => {
          saveAndGo(STAFF_LIST_PATH)
        }}
      >
        {saving ? 'Guardando...' : id ? 'Actualizar Producto' : 'Crear Producto'}
      </Button>
      {dialog}
    </div>
  )
}
