import type { ReactNode } from 'react'

import type { Code } from '@/payload-types'
import { ActionButton } from '@/ui/admin/action-button'
import { Button } from '@/ui/admin/button'
import { SampleBadge } from '@/ui/admin/sample-marks'

import { deleteCodeAction } from './code-actions'

export function CodeActionsCell({ rowData: code }: { rowData?: Code }): ReactNode {
  if (!code) return null
  return (
    <div className="button-row">
      <Button to={`/admin/collections/codes/${String(code.id)}`}>Editar</Button>
      <ActionButton
        action={deleteCodeAction.bind(null, code.id)}
        destroys
        question="¿Estás seguro de que quieres eliminar este código?"
        explanation={`${code.code} - ${code.label}. Las líneas que ya lo usan no cambian.`}
      >
        Eliminar
      </ActionButton>
      <span className="badges">
        <SampleBadge of={code} />
      </span>
    </div>
  )
}
