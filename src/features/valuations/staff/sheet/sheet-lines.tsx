'use client'

import { Pencil, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { formatAmount, formatEuros } from '@/domain/money'
import type { ValuationLine } from '@/payload-types'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Dialog } from '@/ui/dialog'

import { valuationApi } from '../api'
import { AddLinePanel } from '../editor/add-line-panel'
import { LineForm } from '../editor/line-form'
import { LineTable } from '../editor/line-table'
import type { CodeChoice } from '../read-sheet'
import type { LiveSheet } from './use-sheet'

const LINE_FIELDS = ['price', 'quantity', 'code']

interface Props {
  sheet: LiveSheet
  codes: CodeChoice[]
}

function EditLine({
  sheet,
  codes,
  line,
  onClose,
}: Props & { line: ValuationLine; onClose: () => void }): ReactNode {
  const { uid, code, quantity, priceCents } = line
  return (
    <Dialog title="Editar línea" onClose={onClose}>
      <LineForm
        // The line's own copy stands for its code, which may have changed or gone since.
        codes={[line, ...codes.filter((other) => other.code !== code)]}
        netFactorBp={sheet.valuation.netFactorBp}
        editing={{ uid, code, quantity: String(quantity), price: formatAmount(priceCents) }}
        onSave={async (typed) => {
          const done = 'Línea guardada y totales actualizados'
          const problems = await sheet.change(() => valuationApi.editLine(sheet.id, typed), done, LINE_FIELDS)
          if (!problems) onClose()
          return problems
        }}
      >
        <Button onClick={onClose}>Cancelar</Button>
      </LineForm>
    </Dialog>
  )
}

function LineActions({ line, ...props }: Props & { line: ValuationLine }): ReactNode {
  const { id, change } = props.sheet
  const [editing, setEditing] = useState(false)
  const toggle = (): void => {
    setEditing(!editing)
  }

  return (
    <>
      <Button label={`Editar la línea ${line.code}`} onClick={toggle}>
        <Pencil size={18} aria-hidden />
      </Button>
      <ConfirmButton
        label={`Eliminar la línea ${line.code}`}
        question="¿Estás seguro de que quieres eliminar esta línea?"
        explanation={`${String(line.quantity)} × ${line.label} a ${formatEuros(line.priceCents)}`}
        confirm="Eliminar"
        onConfirm={() =>
          change(() => valuationApi.deleteLine(id, line.uid), 'Línea eliminada y totales actualizados')
        }
      >
        <Trash2 size={18} aria-hidden />
      </ConfirmButton>
      {editing && <EditLine {...props} line={line} onClose={toggle} />}
    </>
  )
}

export function SheetLines(props: Props): ReactNode {
  const { id, valuation, lines, can, change } = props.sheet
  return (
    <>
      {can('edit') && (
        <AddLinePanel
          codes={props.codes}
          netFactorBp={valuation.netFactorBp}
          onSave={(typed) =>
            change(() => valuationApi.addLine(id, typed), 'Línea añadida y totales actualizados', LINE_FIELDS)
          }
        />
      )}
      <LineTable
        lines={lines}
        actions={can('editLine') ? (line) => <LineActions {...props} line={line} /> : undefined}
      />
    </>
  )
}
