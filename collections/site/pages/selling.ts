import type { Tab } from 'payload'

import { bullets, hero, points, section } from '../copy-fields'

export const sell: Tab = {
  name: 'sell',
  label: 'Vende tu ropa',
  fields: [
    ...hero(
      'Lo que ya no le vale, vale',
      'Tráenos la ropa que se le ha quedado pequeña. La valoramos prenda a prenda, te hacemos una oferta y tú decides.',
    ),
    points('steps', 'Pasos', [
      [
        'Trae tu bolsa',
        'Ven sin cita, con la ropa en una bolsa o caja cerrada que lleve tu nombre y apellido.',
      ],
      [
        'La valoramos',
        'Miramos cada prenda con calma. Tardamos al menos una semana, y hasta un mes cuando hay mucho trabajo.',
      ],
      [
        'Tú decides',
        'Te decimos el importe en tu cuenta de la web o por WhatsApp. Lo aceptas o lo rechazas, sin compromiso.',
      ],
      [
        'Cobras',
        'En efectivo o por transferencia. Lo que no nos quedemos, lo recoges o lo llevamos a reciclar.',
      ],
    ]),
    bullets('accepted', 'Qué aceptamos', [
      'Ropa de bebé de 0 a 36 meses',
      'Limpia y sin olores',
      'Con sus botones, cremalleras y automáticos',
      'De temporada, que se paga mejor',
    ]),
    bullets('refused', 'Qué no aceptamos', [
      'Prendas con manchas o rotos',
      'Ropa con bolitas o muy desgastada',
      'Calzado',
      'Disfraces',
    ]),
    section('caveat', 'Aviso', [
      'Puede que no nos quedemos con todo',
      'Elegimos según el estado, la temporada y lo que ya hay en la tienda. Que una prenda no entre no quiere decir que esté mal.',
    ]),
    section('invitation', 'Invitación a vender (en otras páginas)', [
      '¿Un cajón lleno de ropa que ya no le vale?',
      'Métela en una bolsa con tu nombre y tráela sin cita. La valoramos y te la pagamos en efectivo o por transferencia.',
    ]),
  ],
}
