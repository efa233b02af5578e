import type { ReactNode } from 'react'

export function MailNote(): ReactNode {
  return (
    <div className="field-type">
      <p className="notice">
        Tiene cuenta en la web, y los correos van al email de esa cuenta. Si cambias este, guarda y pulsa
        después «Cambiar el email de la cuenta».
      </p>
    </div>
  )
}
