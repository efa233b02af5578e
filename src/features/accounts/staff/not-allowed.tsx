import type { ReactNode } from 'react'

import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'

export function NotAllowed(): ReactNode {
  const back = (
    <Button look="primary" to="/admin">
      Volver a Hoy
    </Button>
  )
  return (
    <PageHeader title="Esa pantalla es de administración" actions={back}>
      Con una cuenta de mostrador no se puede abrir. Si necesitas algo de ella, pídeselo a quien lleva la
      tienda.
    </PageHeader>
  )
}
