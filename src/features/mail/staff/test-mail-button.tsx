import type { ReactNode } from 'react'

import { ActionButton } from '@/ui/admin/action-button'

import { sendTestMailAction } from './actions'

export function TestMailButton(): ReactNode {
  return (
    <ActionButton action={sendTestMailAction} busy="Enviando…">
      Enviar un correo de prueba
    </ActionButton>
  )
}
