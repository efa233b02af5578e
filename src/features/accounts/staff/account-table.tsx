import Link from 'next/link'
import type { ReactNode } from 'react'

import { fullName, isStaff, ROLE_NAMES } from '@/domain/account'
import { AccountPrivacyButtons } from '@/features/privacy/staff/privacy-panel'
import type { Client } from '@/payload-types'
import { ActionButton } from '@/ui/admin/action-button'
import { Badge, DataTable } from '@/ui/admin/layout'
import { SampleBadge } from '@/ui/admin/sample-marks'

import type { AccountRow } from '../queries/list-accounts'
import { inviteAgainAction, linkAccountAction, removeStaffAction } from './actions'
import { LinkButton, UnlinkButton, whyLikely } from './link-buttons'
import { RoleButton } from './role-button'

function ClientLink({ client: { id, name, code } }: { client: Client }): ReactNode {
  return (
    <Link href={`/admin/clientes/${String(id)}`} prefetch={false}>
      {name} · {code}
    </Link>
  )
}

function ClientCell({ user, client, suggestions }: AccountRow): ReactNode {
  if (client) return <ClientLink client={client} />
  if (!user.confirmedAt || (isStaff(user) && suggestions.length === 0))
    return <span className="muted">Sin cliente</span>

  return (
    <div className="stack">
      {suggestions.map((suggestion) => (
        <div key={suggestion.id}>
          <ClientLink client={suggestion} />
          <small className="muted">{whyLikely({ user, client: suggestion })}</small>
          <LinkButton user={user} client={suggestion} />
        </div>
      ))}
      <div>
        <ActionButton action={linkAccountAction.bind(null, user.id, null)}>Crear cliente nuevo</ActionButton>
      </div>
    </div>
  )
}

function Actions({ user, client }: AccountRow): ReactNode {
  const { id, email, confirmedAt } = user
  return (
    <div className="button-row button-row--end">
      <ActionButton action={inviteAgainAction.bind(null, { id, email })}>
        {confirmedAt ? 'Enviar acceso' : 'Reenviar'}
      </ActionButton>
      {client && <UnlinkButton user={user} client={client} />}
      {confirmedAt && <RoleButton id={id} email={email} role={user.role} />}
      {isStaff(user) && (
        <ActionButton
          action={removeStaffAction.bind(null, id)}
          question={`¿Quitar a ${email} del personal?`}
          explanation="Dejará de entrar en la zona de gestión ahora mismo."
        >
          Quitar del personal
        </ActionButton>
      )}
      {!isStaff(user) && !client && <AccountPrivacyButtons user={user} />}
    </div>
  )
}

export function AccountTable({ rows }: { rows: AccountRow[] }): ReactNode {
  return (
    <DataTable
      label="Cuentas"
      columns={{ Cuenta: 'text', Estado: 'text', Cliente: 'text', Acciones: 'number' }}
    >
      {rows.map((row) => {
        const { id, email, phone, confirmedAt, hasPassword, role, secondStep } = row.user
        const waiting = hasPassword ? 'Sin confirmar' : 'Invitada'
        return (
          <tr key={id}>
            <th scope="row" className="wraps wraps--address">
              {email}
              <small className="muted">{[fullName(row.user), phone].filter(Boolean).join(' · ')}</small>
            </th>
            <td>
              {role !== 'customer' ? (
                <Badge tone="plain">{ROLE_NAMES[role]}</Badge>
              ) : (
                <Badge tone={confirmedAt ? 'good' : 'waiting'}>{confirmedAt ? 'Confirmada' : waiting}</Badge>
              )}{' '}
              {secondStep === 'on' && <Badge tone="good">Dos pasos</Badge>}
              {secondStep === 'due' && <Badge tone="waiting">Faltan los dos pasos</Badge>}{' '}
              <SampleBadge of={row.user} />
            </td>
            <td className="wraps">
              <ClientCell {...row} />
            </td>
            <td>
              <Actions {...row} />
            </td>
          </tr>
        )
      })}
    </DataTable>
  )
}
