import type { Tab } from 'payload'

import { es } from '@/domain/copy/es'

import { hero, line, paragraph, points, section } from '../copy-fields'

export const home: Tab = {
  name: 'home',
  label: 'Inicio',
  fields: [
    line('kicker', 'Antetítulo', es.home.kicker),
    ...hero(es.home),
    line('benefitsTitle', 'Título de las ventajas', es.home.benefitsTitle),
    points('benefits', 'Ventajas', es.home.benefits),
    section('instagram', 'Instagram', es.home.instagram),
    paragraph('about', 'Descripción de la tienda (pie de página)', es.home.about),
  ],
}

export const contact: Tab = {
  name: 'contact',
  label: 'Contacto',
  fields: [...hero(es.contact), section('form', 'Formulario', es.contact.form)],
}
