import { AccountsScreen } from '@/features/accounts/staff/accounts-screen'
import { Outbox } from '@/features/mail/components/outbox'

import { staffView } from './staff-view'

export const UsersView = staffView([{ label: 'Usuarios' }], ({ req, searchParams }) => (
  <AccountsScreen req={req} searchParams={searchParams} />
))

export const MailView = staffView([{ label: 'Correo' }], ({ req }) => <Outbox req={req} />)
