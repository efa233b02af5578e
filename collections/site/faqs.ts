import { es } from '@/domain/copy/es'

import { points } from './copy-fields'
import { defineSiteGlobal } from './define'

const LABELS = { title: 'Pregunta', text: 'Respuesta' }

export const Faqs = defineSiteGlobal({
  slug: 'faqs',
  label: 'Preguntas frecuentes',
  fields: [
    points('buying', 'Si vienes a comprar', es.faqs.buying, LABELS),
    points('selling', 'Si vienes a vender', es.faqs.selling, LABELS),
  ],
})
