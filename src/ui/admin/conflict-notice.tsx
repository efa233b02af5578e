import type { ReactNode } from 'react'

import { Button } from './button'

/** One field, changed here and somewhere else at once. */
export interface Conflict {
  label: string
  theirs: string
  mine: string
  keepMine: () => void
  keepTheirs: () => void
}

export function ConflictNotice({ label, theirs, mine, keepMine, keepTheirs }: Conflict): ReactNode {
  return (
    <div className="notice notice--bad stack" role="alert">
      <strong>«{label}» se ha cambiado en otro sitio mientras lo editabas.</strong>
      <p className="written">
        <strong>Guardado:</strong> {theirs || '(nada)'}
      </p>
      <p className="written">
        <strong>Lo tuyo:</strong> {mine || '(nada)'}
      </p>
      <div className="button-row">
        <Button onClick={keepMine}>Usar lo mío</Button>
        <Button onClick={keepTheirs}>Dejar lo guardado</Button>
      </div>
    </div>
  )
}
