'use client'

import { useFormFields, useListQuery } from '@payloadcms/ui'
import { type ReactNode, useEffect } from 'react'

const HOW_TO_DRAG =
  'Pulsa la barra espaciadora para cogerlo, las flechas para moverlo y otra vez la barra para soltarlo. Escape cancela.'

/** Written into Payload's components and their libraries, where no translation reaches. */
const MENDS: Record<string, Partial<HTMLElement>> = {
  '[aria-label="Add block"]': { ariaLabel: 'Añadir un bloque' },
  '[aria-label="Drag to move"]': { ariaLabel: 'Arrastra para mover' },
  '[aria-label="Edit link"]': { ariaLabel: 'Editar el enlace' },
  '[aria-label="Remove link"]': { ariaLabel: 'Quitar el enlace' },
  '[aria-label="Insert Paragraph"]': { ariaLabel: 'Añadir un párrafo' },
  '[aria-label="Notifications alt+T"]': { ariaLabel: 'Avisos alt+T' },
  '[aria-label="text dropdown"]': { ariaLabel: 'Tipo de párrafo' },
  '.select-all input': { ariaLabel: 'Marcar todas las filas' },
  '.select-row input': { ariaLabel: 'Marcar esta fila' },
  '[aria-roledescription="sortable"]': { ariaRoleDescription: 'se puede reordenar' },
  '[id^="DndDescribedBy"]': { textContent: HOW_TO_DRAG },
}

function mend(): void {
  for (const [selector, spanish] of Object.entries(MENDS))
    for (const element of document.querySelectorAll(selector)) Object.assign(element, spanish)
  // A checkbox's tooltip is the field's name in the code.
  for (const box of document.querySelectorAll('.checkbox-input input')) box.removeAttribute('title')
}

/** Puts the screen-reader labels of what is drawn with it into Spanish, and again for a list's or a form's new rows. */
export function SpanishLabels({ children }: { children?: ReactNode }): ReactNode {
  const list = useListQuery()
  const fieldCount = useFormFields(([fields]) => Object.keys(fields).length)
  useEffect(() => {
    // A frame later, because the editor draws its handles in a second pass.
    requestAnimationFrame(mend)
  }, [list, fieldCount])
  return children
}
