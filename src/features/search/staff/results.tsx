import { Link } from '@payloadcms/ui'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'

import { declared, type ScreenProps } from '@/shop/feature'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { LinkRows } from '@/ui/admin/link-rows'
import { firstValue } from '@/ui/search-params'

const SHOWN = 8

export async function Results({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const text = firstValue(searchParams.q).trim().slice(0, 100)
  const searches = text ? declared(req, 'search') : []
  for (const { open } of searches) {
    const path = await open?.(req, text)
    if (path) redirect(path)
  }
  const found = (await Promise.all(searches.map(({ find }) => find(req, text)))).filter(
    ({ count }) => count > 0,
  )

  return (
    <>
      <PageHeader title={text ? `«${text}»` : 'Buscar'} />
      {found.length === 0 && (
        <p className="empty">
          {text && 'No hay nada que coincida. '}Busca una familia por su nombre o teléfono, una bolsa por su
          número o una prenda por su nombre, o escanea su etiqueta.
        </p>
      )}
      <div className="columns">
        {found.map(({ title, count, rows, listPath }) => (
          <Panel key={title} title={title} count={count}>
            <LinkRows rows={rows.slice(0, SHOWN)} />
            {count > SHOWN && (
              <Link href={listPath} prefetch={false} className="more-link">
                Ver todas
              </Link>
            )}
          </Panel>
        ))}
      </div>
    </>
  )
}
