import type { ReactNode } from 'react'

/** Plain links, which work before the admin's scripts have finished loading. */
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
      {page > 1 && <a href={href(page - 1)}>Anterior</a>}
      <span>
        Página {page} de {pages}
      </span>
      {page < pages && <a href={href(page + 1)}>Siguiente</a>}
    </nav>
  )
}
