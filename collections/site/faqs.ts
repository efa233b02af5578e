import { type Point, points } from './copy-fields'
import { defineSiteGlobal } from './define'

const BUYING: Point[] = [
  [
    '¿Puedo comprar por la web?',
    'La web es nuestro escaparate: la compra se hace en la tienda, donde puedes ver y tocar la prenda. Si te gusta una, escríbenos con su referencia y te decimos si sigue aquí.',
  ],
  [
    '¿La ropa está lavada?',
    'Sí. Todas las prendas se lavan y se desinfectan antes de ponerse a la venta, sea cual sea su estado.',
  ],
  [
    '¿Qué tallas tenéis?',
    'De 0 a 36 meses. De cada prenda suele haber una sola unidad, así que no podemos pedir otra talla.',
  ],
  [
    '¿Cuándo llega ropa nueva?',
    'Todos los lunes. En la web enseñamos una parte; en la tienda hay bastante más.',
  ],
  [
    '¿Puedo devolver una prenda?',
    'Sí, durante 30 días, si está sin usar, conserva la etiqueta y traes el tique.',
  ],
]

const SELLING: Point[] = [
  [
    '¿Tengo que pedir cita?',
    'No. Ven en horario de tienda con la ropa en una bolsa o caja cerrada, con tu nombre y apellido.',
  ],
  [
    '¿Qué ropa aceptáis?',
    'Ropa de bebé de 0 a 36 meses, limpia y sin manchas, rotos, bolitas, olores ni mucho desgaste. No aceptamos calzado ni disfraces.',
  ],
  [
    '¿Cuánto tarda la valoración?',
    'Al menos una semana, y hasta un mes en épocas de mucho trabajo. Puedes ver cómo va desde tu cuenta.',
  ],
  [
    '¿Cuánto me vais a pagar, y cómo?',
    'Depende de la prenda, de su estado y de la época: la ropa de temporada se paga mejor. Te decimos el importe en tu cuenta o por WhatsApp y, si lo aceptas, cobras en efectivo o por transferencia.',
  ],
  [
    '¿Qué pasa con lo que no os quedáis?',
    'Lo eliges tú: pasas a recogerlo o lo llevamos a reciclar. Si rechazas la oferta, te devolvemos la bolsa entera.',
  ],
]

const LABELS: Point = ['Pregunta', 'Respuesta']

export const Faqs = defineSiteGlobal({
  slug: 'faqs',
  label: 'Preguntas frecuentes',
  fields: [
    points('buying', 'Si vienes a comprar', BUYING, LABELS),
    points('selling', 'Si vienes a vender', SELLING, LABELS),
  ],
})
