import type { Field } from 'payload'

import { typedText } from '@/domain/schemas'

import { withBasque } from '../fields/basque'
import { ruledText } from '../fields/text'
import { line, paragraph } from './copy-fields'
import { defineSiteGlobal } from './define'

function figure(name: string, label: string, [value, text]: [string, string], description?: string): Field {
  const rule = typedText(20)
  const amount = ruledText(rule, { name: 'value', label: 'Cifra', defaultValue: () => value })
  return {
    name,
    label,
    type: 'group',
    admin: { description, hideGutter: true },
    fields: [withBasque(rule, amount), line('text', 'Texto', text)],
  }
}

export const Figures = defineSiteGlobal({
  slug: 'figures',
  label: 'Cifras de la web',
  admin: {
    description:
      'La web las muestra como estimaciones. Deja en blanco la que no puedas justificar y dejará de aparecer.',
  },
  fields: [
    figure('garments', 'Prendas', ['+3.500', 'prendas con una segunda vida']),
    figure('families', 'Familias', ['+140', 'familias que ya confían en la tienda']),
    figure('love', 'Cariño', ['100 %', 'hecho con amor']),
    figure('cheaper', 'Precio', ['Hasta un 70 %', 'más barata que la ropa nueva']),
    figure('monthly', 'Novedades', ['+50', 'prendas nuevas cada mes']),
    figure('saving', 'Ahorro', ['400-600 €', 'de ahorro medio al año por familia']),
    figure(
      'water',
      'Agua por prenda',
      ['2.700 L', 'de agua ahorrados por prenda'],
      '2.700 L es la huella de una camiseta de algodón de adulto (250 g). Para una prenda de bebé de 80 g serían defendibles unos 300 L.',
    ),
    figure(
      'carbon',
      'CO₂ por prenda',
      ['6 kg', 'de CO₂ evitados por prenda'],
      '6 kg corresponde a ropa de adulto, o a un kilo de ropa. Para una prenda de bebé serían defendibles unos 0,5 kg.',
    ),
    figure(
      'footprint',
      'Huella de carbono',
      ['92 %', 'menos de huella de carbono'],
      'No conocemos ninguna fuente para el 92 %.',
    ),
    figure('textileWater', 'Agua del sector textil', [
      '93.000',
      'millones de metros cúbicos de agua usa el sector textil cada año',
    ]),
    figure(
      'wastewater',
      'Aguas residuales',
      ['20 %', 'de las aguas residuales se atribuye al textil'],
      'Se cita mucho, pero la fuente a la que se atribuye no la reconoce como suya.',
    ),
    paragraph(
      'note',
      'Nota al pie de las cifras ambientales',
      'Son estimaciones generales del sector textil, no mediciones de nuestra tienda. Las cifras por prenda se refieren a ropa de adulto; en la de bebé son menores.',
    ),
  ],
})
