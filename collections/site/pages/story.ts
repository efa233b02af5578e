import type { Tab } from 'payload'

import { GRADE_NAMES } from '@/domain/catalogue/product'

import { hero, paragraph, points, section } from '../copy-fields'

export const how: Tab = {
  name: 'how',
  label: 'Cómo trabajamos',
  fields: [
    ...hero(
      'De una bolsa a tu bebé, en cinco pasos',
      'Ninguna prenda llega al perchero tal como entró. Esto es lo que hacemos con todas, sin excepción.',
    ),
    points('steps', 'Pasos', [
      [
        'Selección',
        'Abrimos cada bolsa y miramos las prendas una a una, del derecho y del revés. Solo siguen las que le pondríamos a un bebé nuestro.',
      ],
      ['Lavado', 'Las lavamos todas, aunque lleguen limpias, según lo que pide cada tejido.'],
      [
        'Desinfección',
        'Después del lavado las desinfectamos, porque van a estar sobre una piel muy delicada.',
      ],
      [
        'Reparación',
        'Afianzamos botones, repasamos costuras y comprobamos que cremalleras y automáticos cierran bien.',
      ],
      ['Etiquetado', 'Cada una sale con su talla, su precio y su estado, para que sepas qué te llevas.'],
    ]),
    {
      name: 'grades',
      label: 'Estados de las etiquetas',
      type: 'group',
      admin: { description: 'También explican el estado en la página de cada producto.' },
      fields: [
        paragraph(
          'excellent',
          GRADE_NAMES.excellent,
          'Sin señales de uso. Se puso muy poco, o ni llegó a estrenarse.',
        ),
        paragraph(
          'veryGood',
          GRADE_NAMES.veryGood,
          'Con señales de uso mínimas, de las que hay que buscar. Conserva el color y la forma.',
        ),
        paragraph(
          'good',
          GRADE_NAMES.good,
          'Se nota que se ha usado y lavado, pero no tiene manchas ni rotos. Perfecta para el día a día.',
        ),
        paragraph(
          'note',
          'Nota',
          'Sea cual sea su estado, todas las prendas se lavan y se desinfectan igual.',
        ),
      ],
    },
    points('values', 'Valores', [
      ['Cuidado', 'Detrás de cada prenda hay una familia que la guardó con cariño. La tratamos igual.'],
      ['Seguridad', 'Nada de botones flojos ni cierres que fallan. Si dudamos de una prenda, no se vende.'],
      [
        'Transparencia',
        'Te decimos cómo está lo que compras y cuánto te pagamos por lo que traes, antes de que decidas.',
      ],
    ]),
    section('closing', 'Cierre', [
      'Ahora que sabes cómo lo hacemos',
      'Mira lo que acaba de llegar, rebusca en el outlet o tráenos lo que ya no usáis.',
    ]),
  ],
}

export const why: Tab = {
  name: 'why',
  label: 'Por qué segunda mano',
  fields: [
    ...hero(
      'Su ropa se queda pequeña, no vieja',
      'En sus tres primeros años pasa por siete tallas. Casi toda esa ropa se queda pequeña cuando todavía está como nueva.',
    ),
    points('benefits', 'Ventajas', [
      ['Gastas menos', 'Vistes a tu bebé con ropa buena por una parte de su precio, talla tras talla.'],
      [
        'Aprovechas lo que ya existe',
        'Esta ropa ya está fabricada. Usarla otra vez no pide más algodón, ni más tinte, ni otro viaje en barco.',
      ],
      [
        'Sabes cómo envejece',
        'Si ha pasado por la lavadora y sigue bonita, ya ha demostrado que no encoge ni destiñe.',
      ],
      [
        'Se queda en el barrio',
        'Lo que pagas vuelve a familias de aquí y mantiene abierta una tienda pequeña.',
      ],
    ]),
    points(
      'myths',
      'Mitos y realidad',
      [
        [
          'La ropa usada no es higiénica',
          'Lavamos y desinfectamos todas las prendas antes de colgarlas, tengan el estado que tengan.',
        ],
        [
          'Estará gastada',
          'Un bebé lleva cada talla unas semanas. Lo que tiene manchas, rotos o bolitas no pasa de la selección.',
        ],
        [
          'No habrá dónde elegir',
          'Llega ropa de muchas casas, marcas y estilos, y el perchero cambia cada lunes.',
        ],
      ],
      ['Mito', 'Realidad'],
    ),
    section('environment', 'Medio ambiente', [
      'Lo que cuesta hacer una prenda nueva',
      'Cultivar, hilar, teñir y transportar consume agua y energía. Cuanto más se usa una prenda, más se reparte ese coste.',
    ]),
    points('family', 'Ventajas para la familia', [
      ['Armarios con sitio', 'Lo que se queda pequeño vuelve a la tienda en vez de acabar en el trastero.'],
      ['Manchas sin drama', 'El puré de zanahoria duele menos en un body de cuatro euros.'],
      ['Una buena costumbre', 'Crecen viendo que las cosas se cuidan y pasan a otras manos.'],
    ]),
  ],
}
