import Link from 'next/link'
import type { PayloadRequest, Where } from 'payload'
import type { ReactNode } from 'react'

import { formatInstant } from '@/domain/days'
import { counted } from '@/domain/text'
import { clientPath } from '@/features/clients/paths'
import type { Mail } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { dataPath, environment } from '@/platform/settings/environment'
import { ActionButton } from '@/ui/admin/action-button'
import { Button } from '@/ui/admin/button'
import { Badge, DataTable, PageHeader, Panel, type Tone } from '@/ui/admin/layout'

import { TROUBLED } from '../use-cases/troubled-mail'
import { discardMailAction, retryAllMailAction, retryMailAction } from './actions'
import { TestMailButton } from './test-mail-button'

const SHOWN = 50

const STATUSES: Record<Mail['status'], [string, Tone]> = {
  queued: ['En cola', 'waiting'],
  sent: ['Enviado', 'good'],
  failed: ['No enviado', 'bad'],
  expired: ['Ya no valía: no se envió', 'quiet'],
}

function Status({ mail, asFile }: { mail: Mail; asFile: boolean }): ReactNode {
  const [label, tone] = STATUSES[mail.status]
  return <Badge tone={tone}>{mail.status === 'sent' && asFile ? 'Guardado como archivo' : label}</Badge>
}

function MailTable({ mails, troubled }: { mails: Mail[]; troubled?: boolean }): ReactNode {
  const asFiles = !environment().smtpUrl
  return (
    <DataTable
      label={troubled ? 'Correos con problemas' : 'Correos'}
      columns={{
        Fecha: 'text',
        Para: 'text',
        Asunto: 'text',
        Estado: 'text',
        Acciones: troubled && 'number',
      }}
    >
      {mails.map((mail) => (
        <tr key={mail.id}>
          <td>{formatInstant(new Date(mail.createdAt))}</td>
          <td className="wraps">
            {troubled && mail.client ? <Link href={clientPath(idOf(mail.client))}>{mail.to}</Link> : mail.to}
          </td>
          <td className="wraps">{mail.subject}</td>
          <td className="wraps">
            <Status mail={mail} asFile={asFiles || mail.sample} />
            {troubled && (
              <small className="muted">
                {counted(mail.attempts, 'intento', 'intentos')}. Último error: {mail.lastError}
              </small>
            )}
          </td>
          {troubled && (
            <td>
              <div className="button-row button-row--end">
                <ActionButton action={retryMailAction.bind(null, mail.id)}>Reintentar</ActionButton>
                <ActionButton
                  action={discardMailAction.bind(null, mail.id)}
                  destroys
                  question="¿Descartar este correo?"
                  explanation="Ya no se enviará: avisa a la familia por otro medio. Si era un recordatorio o el resultado de una valoración, su bolsa vuelve a «Por avisar»."
                >
                  Descartar
                </ActionButton>
              </div>
            </td>
          )}
        </tr>
      ))}
    </DataTable>
  )
}

export async function Outbox({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const find = (where?: Where): Promise<{ docs: Mail[]; totalDocs: number }> =>
    req.payload.find({ collection: 'mails', where, limit: SHOWN, overrideAccess: false, req })
  const [troubled, latest] = await Promise.all([find(TROUBLED), find()])

  return (
    <>
      <PageHeader
        title="Correo"
        actions={
          <>
            <TestMailButton />
            <Button to="/admin/globals/mail-texts">Editar los textos</Button>
          </>
        }
      />
      {!environment().smtpUrl && (
        <p className="notice">
          Las familias todavía no reciben nada: falta el ajuste <code>SMTP_URL</code>. Mientras tanto, cada
          mensaje se guarda como archivo en <code>{dataPath('mail')}</code>.
        </p>
      )}
      {troubled.totalDocs > 0 && (
        <Panel
          title="Correos que no salen"
          count={troubled.totalDocs}
          actions={
            troubled.totalDocs > 1 && (
              <ActionButton action={retryAllMailAction}>Reintentar todos</ActionButton>
            )
          }
        >
          <p className="muted">
            Los que están «En cola» se reintentan solos durante unas once horas; los demás esperan a que
            arregles la causa. Si la dirección de un cliente está mal, corrígela en su ficha y pulsa
            «Reintentar». Una invitación no cambia de dirección: descártala e invita de nuevo.
          </p>
          <MailTable mails={troubled.docs} troubled />
        </Panel>
      )}
      <Panel title="Últimos correos">
        {latest.totalDocs > 0 ? (
          <MailTable mails={latest.docs} />
        ) : (
          <p className="empty">Todavía no ha salido ninguno.</p>
        )}
      </Panel>
    </>
  )
}
