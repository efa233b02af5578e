import { can } from '@access/permissions'
import type { ReactNode } from 'react'

import type { ScreenProps } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { PageHeader } from '@/ui/admin/layout'

import { GARMENTS_PATH } from '../paths'
import { dueTags } from '../queries/markdowns'
import { LooseForm } from './loose-form'

export async function LooseView({ req }: ScreenProps): Promise<ReactNode> {
  const { docs } = await req.payload.find({ collection: 'codes', sort: 'label', pagination: false, req })
  const { labelStock } = await req.payload.findGlobal({ slug: 'settings', req })
  const codes = docs.map(({ code, label }): [string, string] => [code, `${label} (${code})`])
  return (
    <>
      <PageHeader title="Prendas sin bolsa" actions={<Button to={GARMENTS_PATH}>Volver</Button>}>
        Para la ropa que ya estaba en la tienda o que os han dado. Queda a la venta desde hoy.
      </PageHeader>
      {codes.length > 0 ? (
        <LooseForm
          codes={codes}
          labelStock={labelStock}
          due={await dueTags(req, 'newest')}
          withCost={can(req.user, 'pay')}
        />
      ) : (
        <p className="empty">Antes hace falta crear algún código, en los ajustes.</p>
      )}
    </>
  )
}
