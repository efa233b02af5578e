import type { PayloadRequest } from 'payload'

import { parseNif } from '@/domain/nif'

import { shopLinks } from '../site/shop-links'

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

/** The labels of what the site is leaving out because nobody has filled it in, or not with a number that works. */
export async function unsetShopDetails(req: PayloadRequest): Promise<string[]> {
  const stored = await req.payload.findGlobal({ slug: 'shop', req })
  const shop = { ...stored, whatsapp: shopLinks(stored, 'es').whatsapp, taxId: parseNif(stored.taxId ?? '') }
  const unset = Object.entries(DETAILS).flatMap(([name, label]) =>
    shop[name as keyof typeof DETAILS] ? [] : label,
  )
  // Not every shop has Instagram, so that alone leaves nothing to do.
  return unset.some((label) => label !== DETAILS.instagram) ? unset : []
}
