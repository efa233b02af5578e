import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { fullName } from '@/domain/account'
import type { Client, User } from '@/payload-types'
import { idOf } from '@/platform/database/relation'
import { ActionButton } from '@/ui/admin/action-button'
import { Facts, Panel } from '@/ui/admin/layout'

import { isConfirmedAddress } from '../use-cases/accounts'
import { likelyAccounts } from '../use-cases/link-client'
import { pendingEmailOf } from '../use-cases/links'
import { proposedName } from '../use-cases/review-name'
import { linkAccountAction, proposeEmailAction, reviewNameAction, withdrawEmailChangeAction } from './actions'
import { LinkButton, UnlinkButton, whyLikely } from './link-buttons'

const TITLE = 'Cuenta en la web'

interface Props {
  req: PayloadRequest
  client: Client
}
type Linked = Props & { user: User }

function Notice({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="notice notice--row">
      <p>{text}</p>
      {children && <div className="button-row">{children}</div>}
    </div>
  )
}

async function EmailNotices({ req, client, user }: Linked): Promise<ReactNode> {
  const pending = await pendingEmailOf(req, user.id, new Date())
  const { email } = client
  const differs = email && email !== user.email && email !== pending
  const mismatch = `Los correos van a ${user.email}, el email de su cuenta, y no a ${email ?? ''}.`
  return (
    <>
      {pending && (
        <Notice
          text={`Falta que la familia abra el enlace enviado a ${pending}. Hasta entonces, los correos van a ${user.email}.`}
        >
          <ActionButton action={withdrawEmailChangeAction.bind(null, { id: user.id, email: pending })}>
            Cancelar el cambio
          </ActionButton>
        </Notice>
      )}
      {differs &&
        ((await isConfirmedAddress(req, email)) ? (
          <Notice
            text={`${mismatch} Ese otro email ya tiene su propia cuenta: si es de esta familia, desvincula la actual y vincula la otra.`}
          />
        ) : (
          <Notice text={mismatch}>
            <ActionButton
              action={proposeEmailAction.bind(null, { id: user.id, email })}
              question={`¿Cambiar el email de su cuenta a ${email}?`}
              explanation="Le enviamos allí un enlace, que dura un día, y el cambio se hace cuando lo confirme con su contraseña. Si ya no puede entrar en su cuenta, desvincúlala e invita a la dirección nueva."
            >
              Cambiar el email de la cuenta
            </ActionButton>
          </Notice>
        ))}
    </>
  )
}

function NameNotice({ client, user }: Linked): ReactNode {
  const name = proposedName(user, client)
  if (!name) return null
  const review = { account: user.id, client: client.id, name, seenName: client.name }
  return (
    <Notice text={`La familia ha cambiado su nombre a «${name}». En la ficha pone «${client.name}».`}>
      <ActionButton action={reviewNameAction.bind(null, { ...review, adopt: true })}>
        Usar el nombre nuevo
      </ActionButton>
      <ActionButton action={reviewNameAction.bind(null, { ...review, adopt: false })}>
        Dejar el de la ficha
      </ActionButton>
    </Notice>
  )
}

async function Suggestions({ req, client }: Props): Promise<ReactNode> {
  const users = await likelyAccounts(req, client)
  if (users.length === 0) return null
  return (
    <Panel title={TITLE}>
      {users.map((user) => (
        <Notice
          key={user.id}
          text={`${whyLikely({ user, client })}: puede que sea suya la cuenta ${[user.email, fullName(user)].filter(Boolean).join(', de ')}.`}
        >
          <LinkButton user={user} client={client} />
          <ActionButton
            action={linkAccountAction.bind(null, user.id, null)}
            question={`¿Crear una ficha nueva para ${user.email}?`}
            explanation={`No verá las valoraciones de ${client.name}.`}
          >
            Es otra familia
          </ActionButton>
        </Notice>
      ))}
    </Panel>
  )
}

/** On a client's sheet: its account and what staff must decide about it, or the accounts that may be its own. */
export async function AccountPanel({ req, client }: Props): Promise<ReactNode> {
  if (client.erasedOn) return null
  if (!client.account) return <Suggestions req={req} client={client} />
  const user = await req.payload.findByID({ collection: 'users', id: idOf(client.account), req })
  return (
    <Panel title={TITLE} actions={<UnlinkButton user={user} client={client} />}>
      <Facts rows={{ 'Los correos van a': user.email, 'A nombre de': fullName(user) || false }} />
      <EmailNotices req={req} client={client} user={user} />
      <NameNotice req={req} client={client} user={user} />
    </Panel>
  )
}
