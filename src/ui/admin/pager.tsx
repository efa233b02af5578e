import Link from 'next/link'
import type { ReactNode } from 'react'

export function Pager({
  page,
  pages,
  href,
}: {
  page: number
  pages: number
  href: (page: number) => string
}): ReactNode {
  if (pages <= 1) return null
  return (
    <nav className="pager" aria-label="Páginas">
      {page > 1 && (
        <Link href={href(page - 1)} prefetch={false} className="tab-link">
          Anterior
        </Link>
      )}
      <span>
        Página {page} de {pages}
      </span>
      {page < pages && (
        <Link href={href(page + 1)} prefetch={false} className="tab-link">
          Siguiente
        </Link>
      )}
    </nav>
  )
}
