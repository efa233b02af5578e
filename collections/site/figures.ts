import type { Field } from 'payload'

import { es } from '@/domain/copy/es'
import { typedText } from '@/domain/schemas'

import { withBasque } from '../fields/basque'
import { ruledText } from '../fields/text'
import { line, paragraph } from './copy-fields'
import { defineSiteGlobal } from './define'

function figure(name: Exclude<keyof typeof es.figures, 'note'>, label: string, description?: string): Field {
  const { value, text } = es.figures[name]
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
    figure('garments', 'Prendas'),
    figure('families', 'Familias'),
    figure('love', 'Cariño'),
    figure('cheaper', 'Precio'),
    figure('monthly', 'Novedades'),
    figure('saving', 'Ahorro'),
    figure(
      'water',
      'Agua por prenda',
      '2.700 L es la huella de una camiseta de algodón de adulto (250 g). Para una prenda de bebé de 80 g serían defendibles unos 300 L.',
    ),
    figure(
      'carbon',
      'CO₂ por prenda',
      '6 kg corresponde a ropa de adulto, o a un kilo de ropa. Para una prenda de bebé serían defendibles unos 0,5 kg.',
    ),
    figure('footprint', 'Huella de carbono', 'No conocemos ninguna fuente para el 92 %.'),
    figure('textileWater', 'Agua del sector textil'),
    figure(
      'wastewater',
      'Aguas residuales',
      'Se cita mucho, pero la fuente a la que se atribuye no la reconoce como suya.',
    ),
    paragraph('note', 'Nota al pie de las cifras ambientales', es.figures.note),
  ],
})
