import type { NumberFieldSingleValidation, SelectField } from 'payload'

import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import { MAX_PHOTOS, OUTLET_NOT_LOWER, productRules } from '@/domain/catalogue/rules'
import { dayOf } from '@/domain/days'
import type { Product } from '@/payload-types'
import { refreshSite } from '@/platform/page-cache/refresh-site'

import { allow } from '../access/rules'
import { deriveSearchText, searchByReference } from '../hooks/products'
import { adoptEditedProduct } from '../hooks/samples'
import { foldSearchQuery } from '../hooks/search-text'
import { defineCollection } from './define'
import { withBasque } from './fields/basque'
import { flag } from './fields/flag'
import { ruledTextarea } from './fields/long-text'
import { photoList } from './fields/photos'
import { price } from './fields/price'
import { check, checkIfGiven } from './fields/rule'
import { sampleNote } from './fields/sample-note'
import { SERVER_ONLY } from './fields/server-only'
import { ruledText, searchText, typedDay } from './fields/text'
import { timestamps } from './fields/timestamps'

const validateOutletPrice: NumberFieldSingleValidation = (value, { siblingData }) => {
  const verdict = checkIfGiven(productRules.outletPriceCents, value)
  const { priceCents } = siblingData as Partial<Product>
  if (verdict !== true || !value || !priceCents) return verdict
  return value < priceCents || OUTLET_NOT_LOWER
}

function choice(
  name: 'size' | 'condition' | 'type',
  label: string,
  options: SelectField['options'],
): SelectField {
  const validate = (value: unknown): true | string => check(productRules[name], value)
  return { name, label, type: 'select', required: true, options, validate }
}

const TYPES = [
  { value: 'novedad', label: 'Novedad' },
  { value: 'outlet', label: 'Outlet' },
]

export const Products = defineCollection({
  slug: 'products',
  labels: { singular: 'Producto', plural: 'Gestión de Productos' },
  defaultSort: '-createdAt',
  admin: { useAsTitle: 'name', listSearchableFields: ['search'] },
  access: allow({ read: 'serve', create: 'serve', update: 'serve', delete: 'serve' }),
  hooks: {
    beforeOperation: [searchByReference, foldSearchQuery],
    beforeChange: [deriveSearchText],
    afterChange: [adoptEditedProduct, refreshSite],
    afterDelete: [refreshSite],
  },
  indexes: [{ fields: ['type', 'publishOn'] }],
  fields: [
    sampleNote('Si salió de una valoración de práctica, se borrará con ella de todos modos.'),
    photoList(MAX_PHOTOS, 'La primera es la portada. JPEG, PNG o WebP de hasta 20 MB.'),
    withBasque(
      productRules.name,
      ruledText(productRules.name, { name: 'name', label: 'Nombre', required: true }),
    ),
    {
      type: 'row',
      fields: [
        choice('size', 'Talla', [...SIZES]),
        choice('condition', 'Estado', [...CONDITIONS]),
        { ...choice('type', 'Tipo', TYPES), defaultValue: 'novedad' },
      ],
    },
    {
      type: 'row',
      fields: [
        price(productRules.priceCents, {
          name: 'priceCents',
          label: 'Precio Original',
          admin: {
            description: 'El de esta tienda, con IVA. En el outlet, el más bajo de los 30 días anteriores.',
          },
        }),
        price(productRules.outletPriceCents, {
          name: 'outletPriceCents',
          label: 'Precio Outlet',
          required: false,
          validate: validateOutletPrice,
          admin: { description: 'Solo si es un producto outlet' },
        }),
      ],
    },
    {
      type: 'row',
      fields: [
        ruledText(productRules.brand, { name: 'brand', label: 'Marca (opcional)' }),
        ruledText(productRules.kind, {
          name: 'kind',
          label: 'Clase de prenda (opcional)',
          admin: { placeholder: 'Pantalón, body, abrigo…' },
        }),
      ],
    },
    withBasque(
      productRules.description,
      ruledTextarea(productRules.description, {
        name: 'description',
        label: 'Descripción',
        admin: { rows: 3 },
      }),
    ),
    ruledText(productRules.imageUrl, {
      name: 'imageUrl',
      label: 'URL de Imagen',
      admin: { description: 'URL completa de la imagen del producto. Solo se usa si no hay fotos.' },
    }),
    typedDay(productRules.publishOn, {
      name: 'publishOn',
      label: 'Fecha de publicación',
      required: true,
      // «Guardar y añadir otro» passes the day on, for whoever prepares Monday's arrivals on Friday.
      defaultValue: ({ req }) => productRules.publishOn.safeParse(req.query.fecha).data ?? dayOf(new Date()),
      admin: { position: 'sidebar', description: 'No aparece en la web hasta ese día.' },
    }),
    {
      name: 'active',
      label: 'Activo',
      type: 'checkbox',
      defaultValue: true,
      admin: { position: 'sidebar', description: 'Un producto inactivo no aparece en ningún sitio.' },
    },
    {
      name: 'sold',
      label: 'Vendido',
      type: 'checkbox',
      defaultValue: false,
      admin: { position: 'sidebar', description: 'Sale de las listas, y su página dice que ya se vendió.' },
    },
    // It owns the price, size, brand, condition, kind, `sold` and `held`, which are copies here.
    // Never populated: the site reads a product with its photos, and has no use for its garment.
    {
      name: 'garment',
      type: 'relationship',
      relationTo: 'garments',
      maxDepth: 0,
      unique: true,
      ...SERVER_ONLY,
    },
    flag('held', { required: false }),
    flag('sample'),
    searchText('nombre, marca, talla o referencia'),
    ...timestamps(),
  ],
})
