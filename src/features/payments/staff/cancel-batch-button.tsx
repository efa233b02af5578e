'use client'

import { toast } from '@payloadcms/ui'
import type { ReactNode } from 'react'

import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'

import { cancelBatchAction } from './actions'

export function CancelBatchButton({ id }: { id: number }): ReactNode {
  return (
    <DialogButton label="Cancelar la remesa">
      {(close) => (
        <FormDialog
          title="¿Cancelar la remesa?"
          submit="Cancelar la remesa"
          dismiss="Volver"
          fields={[]}
          action={() => cancelBatchAction({ id })}
          onDone={() => toast.success('Remesa cancelada')}
          onClose={close}
        >
          {() => (
            <>
              <p>Sus transferencias vuelven a estar por hacer.</p>
              <p className="notice">
                Esto no avisa al banco. Si ya subiste el fichero, anúlalo también allí, o pagarás dos veces.
              </p>
            </>
          )}
        </FormDialog>
      )}
    </DialogButton>
  )
}
