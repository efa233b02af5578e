'use client'

import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

import { ConfirmButton } from '@/ui/admin/confirm-button'
import { callServer } from '@/ui/call-server'

import { VALUATIONS_PATH } from '../../paths'
import { deleteValuationAction } from '../actions'

export function DeleteButton({ id }: { id: number }): ReactNode {
  const router = useRouter()
  async function remove(): Promise<void> {
    const result = await callServer(() => deleteValuationAction({ id }))
    if (!result.ok) return void toast.error(result.message)
    toast.success('Valoración eliminada')
    router.push(VALUATIONS_PATH)
  }

  return (
    <ConfirmButton
      look="danger"
      question="¿Eliminar valoración?"
      explanation="La valoración y todas sus líneas se eliminarán para siempre, también de la cuenta del cliente. Esta acción no se puede deshacer."
      confirm="Eliminar"
      confirming="Eliminando..."
      onConfirm={remove}
    >
      Eliminar Valoración
    </ConfirmButton>
  )
}
