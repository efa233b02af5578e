import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { isOnTrial } from '@/shop/trial'

export async function TrialBanner({ req }: { req?: PayloadRequest }): Promise<ReactNode> {
  if (!req || !(await isOnTrial(req))) return null
  return (
    <aside className="trial-banner" aria-label="Tienda en pruebas">
      <strong>Tienda en pruebas.</strong> Todas las valoraciones son de práctica y se borrarán con los datos
      de ejemplo.
    </aside>
  )
}
