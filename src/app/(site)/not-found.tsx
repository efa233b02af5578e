import Link from 'next/link'
import type { ReactNode } from 'react'

import { NoticePage } from '@/ui/site/notice-page'

export default function NotFound(): ReactNode {
  return (
    <NoticePage title="Página no encontrada" text="Hemos rebuscado en toda la bolsa y aquí no hay nada.">
      <Link href="/" className="button">
        Volver al inicio
      </Link>
    </NoticePage>
  )
}
