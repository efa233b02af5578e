import type { NumberFieldSingleValidation, Tab } from 'payload'

import { OUTLET_NOT_LOWER, productRules } from '@/domain/catalogue/rules'

import { price } from '../../fields/price'
import { check } from '../../fields/rule'
import { hero, line, points, rows, section } from '../copy-fields'

export const arrivals: Tab = {
  name: 'arrivals',
  label: 'Novedades',
  fields: [
    ...hero(
      'Recién colgado en el perchero',
      'Cada lunes llegan novedades a la tienda. Son prendas únicas: si una te gusta, pregúntanos antes de que vuele.',
    ),
    line('categoriesTitle', 'Título de las categorías', 'En la tienda hay mucho más'),
    points('categories', 'Categorías de ejemplo', [
      ['Bodies y básicos', 'De manga larga y corta, para tener siempre uno limpio.'],
      ['Pijamas y peleles', 'Suaves, ya lavados y con todos sus automáticos.'],
      ['Vestidos y conjuntos', 'Muchos se pusieron una sola vez, para la foto.'],
      ['Punto y abrigo', 'Chaquetas, jerséis y buzos para el sirimiri.'],
    ]),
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
    ...hero(
      'Outlet: hasta un 50\u00a0% menos',
      'La misma ropa, igual de limpia y revisada, a un precio todavía más pequeño.',
    ),
    section('explanation', 'Explicación', [
      '¿Por qué está rebajado?',
      'Porque cambia la temporada o necesitamos sitio en el perchero, no porque esté peor. El precio tachado es el que tenía antes en nuestra tienda.',
    ]),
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
        { title: 'Un body', beforeCents: 500, nowCents: 350 },
        { title: 'Un vestido', beforeCents: 1000, nowCents: 600 },
        { title: 'Un abrigo', beforeCents: 1800, nowCents: 900 },
      ],
    ),
    line(
      'stockNote',
      'Aviso de existencias',
      'Existencias limitadas: de cada prenda suele haber una sola unidad.',
    ),
  ],
}
