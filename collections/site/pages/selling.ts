import type { Tab } from 'payload'

import { es } from '@/domain/copy/es'

import { bullets, hero, points, section } from '../copy-fields'

export const sell: Tab = {
  name: 'sell',
  label: 'Vende tu ropa',
  fields: [
    ...hero(es.sell),
    points('steps', 'Pasos', es.sell.steps),
    bullets('accepted', 'Qué aceptamos', es.sell.accepted),
    bullets('refused', 'Qué no aceptamos', es.sell.refused),
    section('caveat', 'Aviso', es.sell.caveat),
    section('invitation', 'Invitación a vender (en otras páginas)', es.sell.invitation),
  ],
}
