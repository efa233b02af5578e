import type { Search } from '@/domain/catalogue/nearest-search'
import type { Size } from '@/domain/catalogue/product'
import { CENTIMETRES } from '@/domain/catalogue/sizes'
import { garments } from '@/domain/text'

const OR = new Intl.ListFormat('es', { type: 'disjunction' })

/** What visitors read in the catalogue. */
export const texts = {
  lists: {
    novedad: {
      name: 'Novedades',
      empty: 'Próximamente nuevas novedades',
      emptySize: (size: string) => `Ahora no hay novedades de ${size}`,
      see: (count: number) => `Ver ${garments(count)} en novedades`,
    },
    outlet: {
      name: 'Outlet',
      kicker: 'Últimas oportunidades',
      empty: 'Próximamente nuevas ofertas',
      emptySize: (size: string) => `Ahora no hay nada de ${size} en el outlet`,
      see: (count: number) => `Ver ${garments(count)} en el outlet`,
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
    nearest: ({ text, sizes }: Search) =>
      `Lo más parecido que tenemos es ${text ? `«${text}»` : 'otra ropa'}${sizes.length > 0 ? ` de ${OR.format(sizes)}` : ''}.`,
    see: (count: number) => `Ver ${garments(count)}`,
  },
  broken: 'Error al cargar los productos',
  heading: 'Prendas',
  filter: 'Filtrar por talla',
  everySize: 'Todas',
  centimetres: (size: Size) => `${CENTIMETRES[size].join('-')} cm`,
  counted: (count: number) => (count === 1 ? 'prenda' : 'prendas'),
  found: (count: number, sizes: Size[]) =>
    sizes.length === 1 ? `${garments(count)} de ${sizes.join()}` : garments(count),
  inOtherSizes: (count: number) => `Ver ${garments(count)} de otras tallas`,
  alertMe: 'Avísame de su talla',
  loading: 'Cargando prendas…',
  empty: 'Mientras tanto, en la tienda hay mucha más ropa que en la web.',
  emptySize: (size: string) => `Ahora no hay nada de ${size}`,
  visit: 'Ven a vernos',
  pages: 'Páginas',
  page: (page: number) => `página ${String(page)}`,
  pageOf: (page: number, pages: number) => `Página ${String(page)} de ${String(pages)}`,
  previous: 'Anterior',
  next: 'Siguiente',
  before: 'Antes',
  discount: (percent: number) => `-${String(percent)}\u00a0%`,
  examples: {
    title: 'Ejemplos de precios',
    note: 'Son ejemplos para hacerte una idea, no prendas a la venta.',
  },
  summary: (product: Record<'name' | 'size' | 'condition' | 'price', string>) =>
    `${product.name} de segunda mano. Talla ${product.size}, estado: ${product.condition}. ${product.price}.`,
  product: {
    trail: 'Dónde estás',
    photos: 'Fotos',
    photo: (name: string, nth: number) => `${name}, foto ${String(nth)}`,
    showPhoto: (nth: number) => `Ver la foto ${String(nth)}`,
    taxIncluded: 'IVA incluido',
    size: 'Talla',
    brand: 'Marca',
    condition: 'Estado',
    reference: 'Referencia',
    onTag: (grade: string) => `En la etiqueta: ${grade}.`,
    ask: 'Preguntar por WhatsApp',
    askByForm: 'Preguntar por esta prenda',
    question: (name: string, reference: string, url: string) =>
      `Hola, me interesa «${name}» (ref. ${reference}). ¿Sigue disponible? ${url}`,
    sold: 'Vendido',
    soldText: 'Esta prenda ya se ha vendido. Cada lunes llegan más.',
    sameSize: (size: string) => `Ver la ropa de ${size}`,
    held: 'Reservada',
    heldText: 'Se la guardamos unos días a otra familia. Si no viene a por ella, volverá a estar a la venta.',
    where: 'Dónde y cuándo comprarla',
    inStore: (address?: string | null) =>
      `Se vende solo en nuestra tienda${address ? `, en ${address}` : ''}. Suele haber una sola unidad.`,
    others: 'Más prendas de su talla',
  },
}
