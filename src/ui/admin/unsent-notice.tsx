import type { ComponentProps, ReactNode } from 'react'

import { Button } from './button'
import { ConfirmButton } from './confirm-button'

interface Props extends Pick<ComponentProps<typeof ConfirmButton>, 'question' | 'onConfirm' | 'children'> {
  /** The screen that would send it. */
  path: string
}

/** Work that this device still holds, to be saved or thrown away. */
export function UnsentNotice({ path, children, ...discarding }: Props): ReactNode {
  return (
    <div className="notice notice--bad notice--row">
      <p>{children}</p>
      <div className="button-row">
        <Button look="primary" to={path}>
          Abrir y guardar
        </Button>
        <ConfirmButton {...discarding} destroys confirm="Descartar">
          Descartar
        </ConfirmButton>
      </div>
    </div>
  )
}
