'use client'

import { type ReactNode, useEffect } from 'react'

/** Written into Payload's components and their libraries, where no translation reaches. */
const LABELS = new Map([
  ['Add block', 'Añadir un bloque'],
  ['Drag to move', 'Arrastra para mover'],
  ['Edit link', 'Editar el enlace'],
  ['Insert Paragraph', 'Añadir un párrafo'],
  ['Notifications alt+T', 'Avisos alt+T'],
  ['Remove link', 'Quitar el enlace'],
  ['text dropdown', 'Tipo de párrafo'],
])

const HOW_TO_DRAG =
  'Pulsa la barra espaciadora para cogerlo, las flechas para moverlo y otra vez la barra para soltarlo. Escape cancela.'

const MENDS: Record<string, (element: Element) => void> = {
  '[aria-label]': (element) => {
    const spanish = LABELS.get(element.ariaLabel ?? '')
    if (spanish) element.ariaLabel = spanish
  },
  // Its tooltip is the field's name in the code.
  '.checkbox-input input[title]': (box) => {
    box.removeAttribute('title')
  },
  '.select-all input': (box) => {
    box.ariaLabel = 'Marcar todas las filas'
  },
  '.select-row input': (box) => {
    box.ariaLabel = 'Marcar esta fila'
  },
  '[aria-roledescription="sortable"]': (handle) => {
    handle.ariaRoleDescription = 'se puede reordenar'
  },
  '[id^="DndDescribedBy"]': ({ firstChild }) => {
    if (firstChild) firstChild.nodeValue = HOW_TO_DRAG
  },
}

function mend(root: Element): void {
  for (const [selector, change] of Object.entries(MENDS)) {
    if (root.matches(selector)) change(root)
    root.querySelectorAll(selector).forEach(change)
  }
}

/** Puts Payload's English tooltips and screen-reader labels into Spanish as they reach the page. */
export function SpanishLabels({ children }: { children?: ReactNode }): ReactNode {
  useEffect(() => {
    mend(document.body)
    const observer = new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const node of addedNodes) if (node instanceof Element) mend(node)
    })
    observer.observe(document.body, { childList: true, subtree: true })
    return () => {
      observer.disconnect()
    }
  }, [])
  return children
}
