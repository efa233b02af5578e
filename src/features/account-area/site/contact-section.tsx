import { MessageCircle } from 'lucide-react'
import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { whatsappLink } from '@/domain/whatsapp'
import { Card } from '@/ui/site/card'

import { texts } from '../texts/es'

const words = texts.contact

function Detail({
  name,
  href,
  children,
}: {
  name: string
  href?: string
  children?: string | null
}): ReactNode {
  if (!children) return null
  return (
    <div>
      <dt className="text-ink-soft text-sm">{name}</dt>
      <dd className="font-medium wrap-anywhere">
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
  const { whatsapp, messagingHours, phone, email } = await req.payload.findGlobal({ slug: 'shop', req })
  const chat = whatsappLink(whatsapp, words.greeting(name))

  return (
    <Card title={texts.sections.contacto}>
      <p className="text-ink-soft">{words.lead}</p>
      {(chat ?? phone ?? email) && (
        <dl className="grid gap-3">
          <Detail name={words.hours}>{chat && messagingHours}</Detail>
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
        <Link href="/contacto" prefetch={false} className="button button--quiet">
          {words.page}
        </Link>
      </div>
    </Card>
  )
}
