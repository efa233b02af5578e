import Link from 'next/link'
import type { ReactNode } from 'react'

export default function NotFound(): ReactNode {
  return (
    <main className="empty">
      <h1>Página no encontrada</h1>
      <Link href="/admin">Volver al inicio</Link>
    </main>
  )
}
