import Link from 'next/link'
import type { ReactNode } from 'react'

import { formatDay } from '@/domain/days'
import { KEPT } from '@/domain/privacy'
import type { Client, User } from '@/payload-types'
import type { ClientPanelProps } from '@/shop/panels'
import { ActionButton } from '@/ui/admin/action-button'
import { Badge, Panel } from '@/ui/admin/layout'

import { staffDataPath } from '../paths'
import { type Holdup, holdupOf } from '../queries/waiting-erasures'
import { askForErasureAction, withdrawErasureAction } from './actions'

const WHAT_GOES = `Se borran su cuenta, sus datos, sus mensajes y las notas de sus valoraciones. Quedan los importes y, solo para la gestoría y durante ${String(KEPT.documentYears)} años, sus documentos de compra.`

function Waiting({ askedOn, client, open }: { askedOn: string; client: Client } & Holdup): ReactNode {
  return (
    <>
      <p>
        {client.erasureAskedBy === 'family'
          ? 'La familia pidió el borrado desde su cuenta'
          : 'El borrado se anotó'}{' '}
        el {formatDay(askedOn)}.{' '}
        {open.length > 0
          ? 'Se hará solo, al día siguiente de cerrarse:'
          : 'Ya no queda ninguna valoración abierta: se hará esta noche.'}
      </p>
      {open.map(({ name, staff }) => (
        <p key={name}>
          <Link href={staff.path} prefetch={false}>
            {name}
          </Link>
          : {staff.text}
        </p>
      ))}
    </>
  )
}

export async function PrivacyPanel({ req, client }: ClientPanelProps): Promise<ReactNode> {
  if (client.erasedOn) return null
  const whose = { client: client.id }
  const askedOn = client.erasureAskedOn
  const holdup = await holdupOf(req, client.id)
  const mustWait = holdup.open.length > 0
  const when = mustWait
    ? 'Tiene valoraciones abiertas, saldo en su vale o una transferencia que el banco aún puede devolver: se hará cuando no quede nada, y hasta entonces se puede retirar.'
    : 'Se hace ahora mismo y no se puede deshacer.'

  return (
    <Panel title="Sus datos personales" actions={askedOn && <Badge tone="waiting">Borrado pendiente</Badge>}>
      {askedOn ? (
        <Waiting askedOn={askedOn} client={client} {...holdup} />
      ) : (
        <p className="muted">
          Si la familia pide una copia o que los borres, comprueba antes que es ella. La copia no lleva
          precios, códigos ni notas internas.
        </p>
      )}
      {holdup.staffAccount && (
        <p className="notice">
          Su cuenta es del personal. Para borrar sus datos, quítala antes del personal o desvincúlala.
        </p>
      )}
      <div className="button-row">
        <a className="reply-link" href={staffDataPath(whose, 'pdf')}>
          Descargar en PDF
        </a>
        <a className="reply-link" href={staffDataPath(whose, 'json')}>
          Descargar en JSON
        </a>
        {askedOn && (
          <ActionButton action={withdrawErasureAction.bind(null, whose)}>Retirar la petición</ActionButton>
        )}
        {!holdup.staffAccount && !(askedOn && mustWait) && (
          <ActionButton
            action={askForErasureAction.bind(null, whose)}
            destroys
            question={`¿Borrar los datos de ${client.name}?`}
            explanation={`${WHAT_GOES} ${when}`}
          >
            Borrar sus datos
          </ActionButton>
        )}
      </div>
    </Panel>
  )
}

/** For an account without a client, which has no sheet. */
export function AccountPrivacyButtons({ user: { id, email } }: { user: User }): ReactNode {
  return (
    <>
      <a className="reply-link" href={staffDataPath({ account: id }, 'pdf')}>
        Sus datos
      </a>
      <ActionButton
        action={askForErasureAction.bind(null, { account: id })}
        destroys
        question={`¿Borrar la cuenta de ${email}?`}
        explanation="Se borran la cuenta, sus mensajes y sus correos, y no se puede deshacer. No se toca ninguna ficha de cliente."
      >
        Borrar
      </ActionButton>
    </>
  )
}
