import type { NumberFieldSingleValidation, Tab } from 'payload'

import { OUTLET_NOT_LOWER, productRules } from '@/domain/catalogue/rules'
import { es } from '@/domain/copy/es'

import { price } from '../../fields/price'
import { check } from '../../fields/rule'
import { hero, line, points, rows, section } from '../copy-fields'

export const arrivals: Tab = {
  name: 'arrivals',
  label: 'Novedades',
  fields: [
    ...hero(es.arrivals),
    line('categoriesTitle', 'Título de las categorías', es.arrivals.categoriesTitle),
    points('categories', 'Categorías de ejemplo', es.arrivals.categories),
  ],
}

const validateExample: NumberFieldSingleValidation = (value, { siblingData }) => {
  const verdict = check(productRules.outletPriceCents, value)
  const { beforeCents } = siblingData as { beforeCents?: number }
  return verdict !== true || !value || !beforeCents ? verdict : value < beforeCents || OUTLET_NOT_LOWER
}

export const outlet: Tab = {
  name: 'outlet',
  label: 'Outlet',
  fields: [
    ...hero(es.outlet),
    section('explanation', 'Explicación', es.outlet.explanation),
    rows(
      'examples',
      'Ejemplos de precios',
      [
        line('title', 'Prenda'),
        {
          type: 'row',
          fields: [
            price(productRules.priceCents, { name: 'beforeCents', label: 'Antes' }),
            price(productRules.outletPriceCents, {
              name: 'nowCents',
              label: 'Ahora',
              validate: validateExample,
            }),
          ],
        },
      ],
      [
        { title: es.outlet.examples.bodysuit, beforeCents: 500, nowCents: 350 },
        { title: es.outlet.examples.dress, beforeCents: 1000, nowCents: 600 },
        { title: es.outlet.examples.coat, beforeCents: 1800, nowCents: 900 },
      ],
    ),
    line('stockNote', 'Aviso de existencias', es.outlet.stockNote),
  ],
}
