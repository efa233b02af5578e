import type { Locale } from '@/domain/locale'
import { whatsappLink } from '@/domain/whatsapp'
import type { Shop } from '@/payload-types'

import { siteTexts } from '../texts/texts'

type Channel = 'phone' | 'whatsapp' | 'email' | 'instagram' | 'map' | 'embeddedMap'

/** Where each of the shop's details leads, or null while it is unset. */
export function shopLinks(
  { name, address, phone, whatsapp, email, instagram }: Shop,
  locale: Locale,
): Record<Channel, string | null> {
  const place = address ? encodeURIComponent(address) : null
  return {
    phone: phone ? `tel:${phone.replace(/[^\d+]/g, '')}` : null,
    whatsapp: whatsappLink(whatsapp, siteTexts[locale].greeting({ shop: name })),
    email: email ? `mailto:${email}` : null,
    instagram: instagram ? `https://www.instagram.com/${instagram}/` : null,
    map: place && `https://www.google.com/maps/search/?api=1&query=${place}`,
    embeddedMap: place && `https://www.google.com/maps?q=${place}&hl=${locale}&output=embed`,
  }
}
