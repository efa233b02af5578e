import { productReference } from '@/domain/catalogue/product'
import type { Product } from '@/payload-types'
import { selectRows } from '@/platform/database/many-rows'
import { cell } from '@/platform/spreadsheet/cells'
import { yesNo } from '@/platform/spreadsheet/read/column-types'

import type { Exporter } from './importer'

const words = { write: cell.text }
const price = { write: cell.cents }

const columns = {
  id: { title: 'Referencia', type: { write: (id: number) => cell.text(productReference(id)) } },
  name: { title: 'Nombre', type: words },
  brand: { title: 'Marca', type: words },
  size: { title: 'Talla', type: words },
  condition: { title: 'Estado', type: words },
  type: { title: 'Tipo', type: words },
  priceCents: { title: 'Precio Original', type: price },
  outletPriceCents: { title: 'Precio Outlet', type: price },
  publishOn: { title: 'Fecha de publicación', type: { write: cell.day } },
  active: { title: 'Activo', type: yesNo },
  sold: { title: 'Vendido', type: yesNo },
  description: { title: 'Descripción', type: words },
  imageUrl: { title: 'URL de Imagen', type: words },
}

type Field = keyof typeof columns

export const products: Exporter<Pick<Product, Field>> = {
  columns,
  list: (req) => selectRows<Pick<Product, Field>>(req, 'products', Object.keys(columns) as Field[]),
}
