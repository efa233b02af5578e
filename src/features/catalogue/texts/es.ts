import { garments } from '@/domain/text'

const OR = new Intl.ListFormat('es', { type: 'disjunction' })

type Count = Record<'count', number>

/** A size without its unit: `3-6`. */
type Months = Record<'months', string>

export const es = {
  lists: {
    novedad: {
      name: 'Novedades',
      empty: 'Próximamente nuevas novedades',
      emptySize: ({ months }: Months) => `Ahora no hay novedades de ${months} meses`,
      see: ({ count }: Count) => `Ver ${garments(count)} en novedades`,
    },
    outlet: {
      name: 'Outlet',
      kicker: 'Últimas oportunidades',
      empty: 'Próximamente nuevas ofertas',
      emptySize: ({ months }: Months) => `Ahora no hay nada de ${months} meses en el outlet`,
      see: ({ count }: Count) => `Ver ${garments(count)} en el outlet`,
    },
  },
  search: {
    title: 'Toda la ropa',
    lead: 'Las novedades y el outlet, juntos. Busca por talla, tipo de prenda o marca.',
    label: 'Buscar ropa',
    example: 'Abrigo talla 86, bodies…',
    submit: 'Buscar',
    kind: { label: 'Tipo', every: 'Todos los tipos' },
    brand: { label: 'Marca', every: 'Todas las marcas' },
    order: { label: 'Orden', newest: 'Más recientes', cheapest: 'Más baratas' },
    clear: 'Quitar filtros',
    everywhere: 'Buscar en todo',
    empty: 'Ahora no hay nada así',
    nearest: ({ text, sizes }: { text: string; sizes: string[] }) =>
      `Lo más parecido que tenemos es ${text ? `«${text}»` : 'otra ropa'}${sizes.length > 0 ? ` de ${OR.format(sizes)}` : ''}.`,
    see: ({ count }: Count) => `Ver ${garments(count)}`,
  },
  broken: 'Error al cargar los productos',
  heading: 'Prendas',
  filter: 'Filtrar por talla',
  everySize: 'Todas',
  counted: ({ count }: Count): string => (count === 1 ? 'prenda' : 'prendas'),
  found: ({ count }: Count) => garments(count),
  foundInSize: ({ count, months }: Count & Months) => `${garments(count)} de ${months} meses`,
  inOtherSizes: ({ count }: Count) => `Ver ${garments(count)} de otras tallas`,
  alertMe: 'Avísame de su talla',
  loading: 'Cargando prendas…',
  empty: 'Mientras tanto, en la tienda hay mucha más ropa que en la web.',
  emptySize: ({ months }: Months) => `Ahora no hay nada de ${months} meses`,
  visit: 'Ven a vernos',
  pages: 'Páginas',
  page: ({ count }: Count) => `página ${String(count)}`,
  pageOf: ({ count, pageCount }: Count & { pageCount: number }) =>
    `Página ${String(count)} de ${String(pageCount)}`,
  previous: 'Anterior',
  next: 'Siguiente',
  before: 'Antes',
  discount: ({ count }: Count) => `-${String(count)}\u00a0%`,
  examples: {
    title: 'Ejemplos de precios',
    note: 'Son ejemplos para hacerte una idea, no prendas a la venta.',
  },
  summary: ({ name, size, condition, price }: Record<'name' | 'size' | 'condition' | 'price', string>) =>
    `${name} de segunda mano. Talla ${size}, estado: ${condition}. ${price}.`,
  product: {
    trail: 'Dónde estás',
    photos: 'Fotos',
    photo: ({ name, count }: Count & { name: string }) => `${name}, foto ${String(count)}`,
    showPhoto: ({ count }: Count) => `Ver la foto ${String(count)}`,
    taxIncluded: 'IVA incluido',
    size: 'Talla',
    brand: 'Marca',
    condition: 'Estado',
    reference: 'Referencia',
    onTag: 'En la etiqueta:',
    ask: 'Preguntar por WhatsApp',
    askByForm: 'Preguntar por esta prenda',
    question: ({ name, reference, url }: Record<'name' | 'reference' | 'url', string>) =>
      `Hola, me interesa «${name}» (ref. ${reference}). ¿Sigue disponible? ${url}`,
    sold: 'Vendido',
    soldText: 'Esta prenda ya se ha vendido. Cada lunes llegan más.',
    sameSize: ({ months }: Months) => `Ver la ropa de ${months} meses`,
    held: 'Reservada',
    heldText: 'Se la guardamos unos días a otra familia. Si no viene a por ella, volverá a estar a la venta.',
    where: 'Dónde y cuándo comprarla',
    inStore: 'Se vende solo en nuestra tienda. Suele haber una sola unidad.',
    inStoreAt: ({ address }: { address: string }) =>
      `Se vende solo en nuestra tienda, en ${address}. Suele haber una sola unidad.`,
    others: 'Más prendas de su talla',
  },
}
