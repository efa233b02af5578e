import type { ReactNode } from 'react'

import { Button } from './button'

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
      {page > 1 && <Button to={href(page - 1)}>Anterior</Button>}
      <span>
        Página {page} de {pages}
      </span>
      {page < pages && <Button to={href(page + 1)}>Siguiente</Button>}
    </nav>
  )
}
