'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useTransition } from 'react'

import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { callServer } from '@/ui/call-server'

import { editProductPath } from '../paths'
import { deleteProductAction, markProductAction, type Marks } from './actions'

export function RowActions({
  id,
  name,
  active,
  sold,
}: { id: number; name: string } & Required<Marks>): ReactNode {
  const [working, startWorking] = useTransition()

  function mark(marks: Marks, undo?: Marks): void {
    startWorking(async () => {
      const result = await callServer(() => markProductAction(id, marks))
      if (!result.ok) toast.error(result.message)
      else if (!undo) toast.success('Producto actualizado')
      else
        toast.success(`Vendido: ${name}`, {
          action: {
            label: 'Deshacer',
            onClick: () => {
              mark(undo)
            },
          },
        })
    })
  }

  async function remove(): Promise<void> {
    const result = await callServer(() => deleteProductAction(id))
    if (result.ok) toast.success('Producto eliminado')
    else toast.error(result.message)
  }

  return (
    <div className="product-actions" role="group" aria-label={name}>
      {sold ? (
        <Button
          disabled={working}
          onClick={() => {
            mark({ sold: false })
          }}
        >
          Deshacer venta
        </Button>
      ) : (
        <Button
          look="primary"
          disabled={working}
          onClick={() => {
            mark({ sold: true }, { sold: false })
          }}
        >
          Vendido
        </Button>
      )}
      <Button
        disabled={working}
        onClick={() => {
          mark({ active: !active })
        }}
      >
        {active ? 'Desactivar' : 'Activar'}
      </Button>
      <Button to={editProductPath(id)}>Editar</Button>
      <ConfirmButton
        look="danger"
        question="¿Eliminar producto?"
        explanation={`Se eliminará «${name}». Esta acción no se puede deshacer.`}
        confirm="Eliminar"
        confirming="Eliminando..."
        onConfirm={remove}
      >
        Eliminar
      </ConfirmButton>
    </div>
  )
}
