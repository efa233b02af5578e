'use client'

import { toast } from '@payloadcms/ui'
import { Copy } from 'lucide-react'
import type { ReactNode } from 'react'

import { useHydrated } from '../use-hydrated'

async function copy(text: string, button: HTMLElement): Promise<void> {
  if (window.isSecureContext) return navigator.clipboard.writeText(text)

  // A tablet on the shop's plain HTTP network has no `navigator.clipboard`.
  const box = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'sr-only',
  })
  button.after(box)
  box.select()
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const copied = document.execCommand('copy')
  box.remove()
  button.focus()
  if (!copied) throw new Error('The browser would not copy')
}

/** Shows a value and copies it when pressed. `text` is the value as another program wants it typed. */
export function CopyButton({
  name,
  text,
  children = text,
}: {
  name: string
  text: string
  children?: string
}): ReactNode {
  const hydrated = useHydrated()
  return (
    <button
      type="button"
      className="copy-button"
      disabled={!hydrated}
      onClick={({ currentTarget }) => {
        copy(text, currentTarget).then(
          () => toast.success(`Copiado: ${text}`, { id: 'copy' }),
          () => toast.error('El navegador no ha dejado copiarlo', { id: 'copy' }),
        )
      }}
    >
      <span className="sr-only">Copiar {name}: </span>
      <span>{children}</span>
      <Copy size={14} aria-hidden />
    </button>
  )
}
