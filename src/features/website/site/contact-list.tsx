import { AtSign, type LucideIcon, Mail, MapPin, MessageCircle, Phone } from 'lucide-react'
import type { ReactNode } from 'react'

import type { Shop } from '@/payload-types'

import { useLocale } from './current-locale'
import { shopLinks } from './shop-links'

/** The ways to reach the shop that it has filled in. */
export function ContactList({ shop }: { shop: Shop }): ReactNode {
  const links = shopLinks(shop, useLocale())
  const all: [href: string | null, Icon: LucideIcon, text: string | null | undefined][] = [
    [links.map, MapPin, shop.address],
    [links.phone, Phone, shop.phone],
    [links.whatsapp, MessageCircle, `WhatsApp: ${shop.whatsapp ?? ''}`],
    [links.email, Mail, shop.email],
    [links.instagram, AtSign, `Instagram: @${shop.instagram ?? ''}`],
  ]
  return (
    <ul className="empty:hidden">
      {all.map(
        ([href, Icon, text]) =>
          href && (
            <li key={href}>
              <a
                href={href}
                rel="noreferrer"
                className="flex min-h-11 items-center gap-3 py-1 leading-snug underline-offset-4 hover:underline"
              >
                <Icon size={20} aria-hidden className="shrink-0 opacity-70" />
                <span className="min-w-0">{text}</span>
              </a>
            </li>
          ),
      )}
    </ul>
  )
}
