import { payload } from './shop'

/** Gives the shop the details that purchase documents and bank batches need. */
export async function identifyShop() {
  await payload.updateGlobal({
    slug: 'shop',
    data: { legalName: 'Tienda de Prueba, S.L.', taxId: 'A11111119', address: 'Plaza de Prueba 2' },
  })
  await payload.updateGlobal({ slug: 'bank', data: { iban: 'ES1599990001410000000009' } })
}
