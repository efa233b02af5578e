import { SIZES } from '@/domain/catalogue/product'

import { paragraph } from './copy-fields'
import { defineSiteGlobal } from './define'

export const Wanted = defineSiteGlobal({
  slug: 'wanted',
  label: 'Qué necesitamos ahora',
  admin: {
    description: 'Aparece en «Vende tu ropa», para que las familias lo vean antes de preparar la bolsa.',
  },
  fields: [
    { name: 'sizes', label: 'Tallas que buscamos', type: 'select', hasMany: true, options: [...SIZES] },
    {
      name: 'seasons',
      label: 'Temporadas que buscamos',
      type: 'select',
      hasMany: true,
      options: ['primavera', 'verano', 'otoño', 'invierno'],
    },
    paragraph(
      'note',
      'Texto',
      'Lo que mejor nos viene es la ropa de esta temporada y de la que está a punto de empezar.',
    ),
    {
      name: 'paused',
      label: 'Recogida en pausa',
      type: 'checkbox',
      defaultValue: false,
      admin: { description: 'La web avisa de que ahora no aceptáis bolsas, en lugar de invitar a traerlas.' },
    },
    paragraph(
      'pausedNote',
      'Texto durante la pausa',
      'Tenemos muchas bolsas por valorar y queremos hacerlo bien. Guarda la tuya unas semanas: avisaremos aquí en cuanto volvamos a recoger.',
    ),
  ],
})
