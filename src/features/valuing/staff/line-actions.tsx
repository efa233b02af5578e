import { Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'

import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'

import type { Pending } from './pending/use-pending'
import { inWords, type ShownLine } from './shown-line'

interface Props {
  line: ShownLine
  onEdit: (line: ShownLine) => void
  push: Pending['push']
}

export function LineActions({ line, onEdit, push }: Props): ReactNode {
  function remove(): void {
    push({ kind: 'remove', uid: line.uid })
  }

  return (
    <>
      <Button
        label={`Editar la línea ${line.code}`}
        disabled={line.unsaved}
        onClick={() => {
          onEdit(line)
        }}
      >
        <Pencil size={18} aria-hidden />
      </Button>
      <ConfirmButton
        label={`Eliminar la línea ${line.code}`}
        destroys
        question="¿Estás seguro de que quieres eliminar esta línea?"
        explanation={inWords(line)}
        confirm="Eliminar"
        onConfirm={remove}
      >
        <Trash2 size={18} aria-hidden />
      </ConfirmButton>
    </>
  )
}
