'use client'

import { Printer } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { LABELS_ON_A_PAGE } from '@/domain/label-stock'
import { isPrintable, printedName } from '@/domain/printable'
import type { Sheet } from '@/features/valuations/queries/read-sheet'
import { SelectInput } from '@/ui/admin/inputs'
import { TabLink } from '@/ui/admin/tab-link'

import { printPath } from '../paths'

const POSITIONS = Array.from({ length: LABELS_ON_A_PAGE }, (_, index) => String(index + 1))

/** Where to start on a part-used sheet. */
export function StartField({
  start,
  onChange,
}: {
  start: number
  onChange: (start: number) => void
}): ReactNode {
  return (
    <SelectInput
      label="Primera etiqueta libre de la hoja"
      hint="De izquierda a derecha y de arriba abajo."
      options={POSITIONS}
      value={String(start)}
      onChange={(position) => {
        onChange(Number(position))
      }}
    />
  )
}

export function PrintLinks({
  sheet,
  primary,
  children,
}: {
  sheet: Sheet
  primary?: boolean
  children?: ReactNode
}): ReactNode {
  const {
    valuation: { id },
    client,
    labelStock,
    link,
  } = sheet
  const [start, setStart] = useState(1)
  return (
    <>
      {client && !isPrintable(client.name) && (
        <p className="notice">
          Su nombre no se puede imprimir: saldrá «{printedName(client)}». Para que salga, escríbelo con letras
          latinas en su ficha.
        </p>
      )}
      {labelStock === 'a4' && <StartField start={start} onChange={setStart} />}
      <div className="button-row">
        <TabLink href={printPath(id, 'label', { start })} primary={primary}>
          <Printer size={18} aria-hidden /> Etiqueta de la bolsa
        </TabLink>
        {link && (
          <TabLink href={printPath(id, 'receipt')} primary={primary}>
            <Printer size={18} aria-hidden /> Resguardo
          </TabLink>
        )}
        {children}
      </div>
    </>
  )
}
