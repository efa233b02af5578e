import { MessageCircle } from 'lucide-react'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { langOf } from '@/domain/translation'
import { whatsappLink } from '@/domain/whatsapp'
import { readGlobalIn } from '@/features/translations/queries/own-texts'
import { currentLocale } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { Card } from '@/ui/site/card'

import { areaTexts } from '../texts/texts'

function Detail({
  name,
  href,
  lang,
  children,
}: {
  name: string
  href?: string
  lang?: string
  children?: string | null
}): ReactNode {
  if (!children) return null
  return (
    <div>
      <dt className="text-ink-soft text-sm">{name}</dt>
      <dd lang={lang} className="font-medium wrap-anywhere">
        {href ? (
          <a href={href} className="link inline-flex min-h-11 items-center">
            {children}
          </a>
        ) : (
          children
        )}
      </dd>
    </div>
  )
}

export async function ContactSection({
  req,
  name,
}: {
  req: PayloadRequest
  name: string
}): Promise<ReactNode> {
  const locale = await currentLocale()
  const { contact: words, sections } = areaTexts[locale]
  const shop = await readGlobalIn(req, 'shop', locale)
  const { whatsapp, messagingHours, phone, email } = shop
  const chat = whatsappLink(whatsapp, words.greeting({ name }))

  return (
    <Card title={sections.contacto}>
      <p className="text-ink-soft">{words.lead}</p>
      {(chat ?? phone ?? email) && (
        <dl className="grid gap-3">
          <Detail name={words.hours} lang={langOf(shop, 'messagingHours')}>
            {chat && messagingHours}
          </Detail>
          <Detail name={words.phone} href={`tel:${(phone ?? '').replace(/[^\d+]/g, '')}`}>
            {phone}
          </Detail>
          <Detail name={words.email} href={`mailto:${email ?? ''}`}>
            {email}
          </Detail>
        </dl>
      )}
      <div className="grid gap-3 sm:flex sm:flex-wrap">
        {chat && (
          <a href={chat} target="_blank" rel="noreferrer" className="button">
            <MessageCircle size={20} aria-hidden />
            {words.whatsapp}
          </a>
        )}
        <SiteLink href="/contacto" className="button button--quiet">
          {words.page}
        </SiteLink>
      </div>
    </Card>
  )
}
