'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useTransition } from 'react'

import type { Result } from '@/domain/result'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { callServer } from '@/ui/call-server'

import { createSampleDataAction, removeSampleDataAction } from './actions'

async function report(action: () => Promise<Result<void>>, success: string): Promise<void> {
  const result = await callServer(action)
  if (result.ok) toast.success(success)
  else toast.error(result.message)
}

export function CreateSampleButton(): ReactNode {
  const [working, startWorking] = useTransition()
  return (
    <Button
      disabled={working}
      onClick={() => {
        startWorking(() => report(createSampleDataAction, 'Datos de ejemplo creados correctamente'))
      }}
    >
      {working ? 'Creando...' : 'Crear datos de ejemplo'}
    </Button>
  )
}

export function RemoveSampleButton({ items }: { items: string[] }): ReactNode {
  return (
    <ConfirmButton
      look="danger"
      question="¿Borrar los datos de ejemplo?"
      explanation={`Se borrarán ${new Intl.ListFormat('es').format(items)}. Eso incluye todas las valoraciones hechas durante la prueba, también las tuyas, y los productos que salieron de ellas. Los ejemplos que has editado son tuyos y se quedan. La numeración vuelve a donde estaba.`}
      confirm="Borrar"
      confirming="Borrando..."
      onConfirm={() => report(removeSampleDataAction, 'Datos de ejemplo borrados')}
    >
      Borrar datos de ejemplo
    </ConfirmButton>
  )
}
