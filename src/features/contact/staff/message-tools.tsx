import './styles.css'

import type { ReactNode } from 'react'

import { whatsappLink } from '@/domain/whatsapp'
import type { Message } from '@/payload-types'
import { Badge } from '@/ui/admin/layout'

import { MarkAsRead } from './mark-as-read'

export function StateCell({ rowData: message }: { rowData?: Message }): ReactNode {
  if (!message) return null
  return (
    <span className="badges">
      <Badge tone={message.read ? 'quiet' : 'waiting'}>{message.read ? 'Leído' : 'Sin leer'}</Badge>
    </span>
  )
}

export function ReplyLinks({ data: message }: { data: Message }): ReactNode {
  const whatsapp = whatsappLink(message.phone, `Hola, ${message.name}: `)
  return (
    <p className="button-row">
      <a className="reply-link" href={`mailto:${encodeURIComponent(message.email).replace('%40', '@')}`}>
        Responder por email
      </a>
      {whatsapp && (
        <a className="reply-link" href={whatsapp} target="_blank" rel="noreferrer">
          Responder por WhatsApp
        </a>
      )}
      {!message.read && <MarkAsRead id={message.id} />}
    </p>
  )
}
