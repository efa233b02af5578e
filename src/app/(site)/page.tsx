import Link from 'next/link'
import type { ReactNode } from 'react'

import { ClothesLine } from '@/ui/illustrations/clothes-line'

export default function Home(): ReactNode {
  return (
    <div className="page grid max-w-2xl justify-items-center gap-6 py-12 text-center">
      <ClothesLine className="w-full max-w-md" />
      <h1 className="text-4xl sm:text-6xl">Ropa de bebé con otra vida por delante</h1>
      <p className="text-ink-soft text-lg">
        Tráenos lo que se les ha quedado pequeño. Lo valoramos prenda a prenda y tú decides desde el móvil.
      </p>
      <Link href="/cuenta" prefetch={false} className="button">
        Ver mis valoraciones
      </Link>
    </div>
  )
}
