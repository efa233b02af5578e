import type { Tab } from 'payload'

import { hero, line, paragraph, points, section } from '../copy-fields'

export const home: Tab = {
  name: 'home',
  label: 'Inicio',
  fields: [
    line('kicker', 'Antetítulo', 'Segunda mano, de 0 a 36 meses'),
    ...hero(
      'Ropa de bebé con otra vida por delante',
      'Prendas únicas, lavadas y revisadas una a una, por mucho menos de lo que cuestan nuevas. Y cuando se queden pequeñas, te las compramos.',
    ),
    line('benefitsTitle', 'Título de las ventajas', 'Crecen en semanas. Su ropa dura años.'),
    points('benefits', 'Ventajas', [
      [
        'Lista para estrenar otra vez',
        'Cada prenda pasa por nuestras manos: la lavamos, la desinfectamos y repasamos costuras, botones y automáticos.',
      ],
      [
        'Buena ropa a buen precio',
        'Las marcas y los tejidos que te gustan, sin pagar de nuevo por algo que se va a poner tres meses.',
      ],
      [
        'Lo que ves es lo que hay',
        'La etiqueta dice en qué estado está cada prenda. Si no te encaja, tienes 30 días para devolverla.',
      ],
    ]),
    section('instagram', 'Instagram', [
      'Los lunes, asómate',
      'Cada lunes colgamos ropa nueva. Como de casi todo hay una sola unidad, quien la ve antes se la lleva.',
    ]),
    paragraph(
      'about',
      'Descripción de la tienda (pie de página)',
      'Ropa de bebé de segunda mano, de 0 a 36 meses, lavada y revisada prenda a prenda.',
    ),
  ],
}

export const contact: Tab = {
  name: 'contact',
  label: 'Contacto',
  fields: [
    ...hero(
      'Pásate o escríbenos',
      'Ven sin cita, a comprar o a dejar tu bolsa. Y si tienes una duda o buscas una talla, pregúntanos.',
    ),
    section('form', 'Formulario', [
      'Déjanos un mensaje',
      'Lo leemos en la tienda y te contestamos en cuanto el mostrador nos deja.',
    ]),
  ],
}
