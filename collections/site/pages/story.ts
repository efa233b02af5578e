import type { Tab } from 'payload'

import { GRADE_NAMES } from '@/domain/catalogue/product'
import { es } from '@/domain/copy/es'

import { hero, paragraph, points, section } from '../copy-fields'

export const how: Tab = {
  name: 'how',
  label: 'Cómo trabajamos',
  fields: [
    ...hero(es.how),
    points('steps', 'Pasos', es.how.steps),
    {
      name: 'grades',
      label: 'Estados de las etiquetas',
      type: 'group',
      admin: { description: 'También explican el estado en la página de cada producto.' },
      fields: [
        paragraph('excellent', GRADE_NAMES.excellent, es.how.grades.excellent),
        paragraph('veryGood', GRADE_NAMES.veryGood, es.how.grades.veryGood),
        paragraph('good', GRADE_NAMES.good, es.how.grades.good),
        paragraph('note', 'Nota', es.how.grades.note),
      ],
    },
    points('values', 'Valores', es.how.values),
    section('closing', 'Cierre', es.how.closing),
  ],
}

export const why: Tab = {
  name: 'why',
  label: 'Por qué segunda mano',
  fields: [
    ...hero(es.why),
    points('benefits', 'Ventajas', es.why.benefits),
    points('myths', 'Mitos y realidad', es.why.myths, { title: 'Mito', text: 'Realidad' }),
    section('environment', 'Medio ambiente', es.why.environment),
    points('family', 'Ventajas para la familia', es.why.family),
  ],
}
