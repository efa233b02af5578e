'use client'

import type { ReactNode } from 'react'

import { pendingTopic } from '@/domain/valuation/contact'
import { TOPIC_NAMES } from '@/domain/valuation/names'
import { SENT } from '@/domain/valuation/state'
import type { LiveSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { Button } from '@/ui/admin/button'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Badge, Panel } from '@/ui/admin/layout'
import { InputField } from '@/ui/field'

import { mailResultAction, markToldAction, renewLinkAction } from './actions'
import { WhatsAppButton } from './whatsapp-button'

function MailButton({ sheet: { id, valuation, mail, can, change } }: { sheet: LiveSheet }): ReactNode {
  if (!mail || !can('mailResult')) return null
  const [explanation, done] = mail.leaves
    ? [`Irá a ${mail.to}.`, `Email en camino a ${mail.to}`]
    : [`No llegará a ${mail.to}: solo se guardará como archivo.`, 'Email guardado como archivo']
  return (
    <ConfirmButton
      question={`¿Enviar ${valuation.status === SENT ? 'la oferta' : 'el aviso'} por email?`}
      explanation={explanation}
      confirm="Enviar"
      onConfirm={() => change(() => mailResultAction({ id }), done)}
    >
      Enviar por email
    </ConfirmButton>
  )
}

export function ContactPanel({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { id, valuation, client, circumstances, link, drafts, change, send } = sheet
  const pending = pendingTopic(valuation, circumstances.today)

  return (
    <Panel title="Avisos y enlace" actions={pending && <Badge tone="waiting">Por avisar</Badge>}>
      {!client?.phone && <p className="muted">Añade un teléfono a su ficha para escribirle por WhatsApp.</p>}
      <div className="button-row">
        {drafts.map((draft) => (
          <WhatsAppButton
            key={draft.topic}
            id={id}
            draft={draft}
            primary={draft.topic === pending}
            send={send}
          >
            {TOPIC_NAMES[draft.topic]}
          </WhatsAppButton>
        ))}
        <MailButton sheet={sheet} />
        {pending && (
          <Button onClick={() => void change(() => markToldAction({ id }), 'Familia avisada')}>
            Ya la he avisado
          </Button>
        )}
      </div>
      {link ? (
        <div className="field-with-button">
          <InputField
            label="Enlace privado"
            readOnly
            value={link}
            onFocus={(event) => {
              event.target.select()
            }}
          />
          <div className="button-row">
            <ConfirmButton
              question="¿Anular el enlace privado?"
              explanation="Dejará de funcionar, también el del resguardo y los ya enviados. Tendrás uno nuevo para dar a la familia."
              confirm="Anular y crear otro"
              onConfirm={() => change(() => renewLinkAction({ id }), 'Enlace anulado: ya tienes uno nuevo')}
            >
              Anular
            </ConfirmButton>
          </div>
        </div>
      ) : (
        <p className="muted">El enlace privado caducó 60 días después del cierre.</p>
      )}
    </Panel>
  )
}
