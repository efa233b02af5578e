import type { PayloadRequest } from 'payload'

export const SHOP_DETAILS_PATH = '/admin/globals/shop'

const DETAILS = {
  address: 'Dirección',
  phone: 'Teléfono',
  whatsapp: 'WhatsApp',
  email: 'Email',
  instagram: 'Instagram',
  legalName: 'Titular',
  taxId: 'NIF',
}

/** The labels of what the site is leaving out because nobody has filled it in. */
export async function unsetShopDetails(req: PayloadRequest): Promise<string[]> {
  const shop = await req.payload.findGlobal({ slug: 'shop', req })
  return Object.entries(DETAILS).flatMap(([name, label]) => (shop[name as keyof typeof DETAILS] ? [] : label))
}
