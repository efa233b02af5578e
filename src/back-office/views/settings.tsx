import { AccountsScreen } from '@/features/accounts/staff/accounts-screen'
import { BackupsScreen } from '@/features/backups/components/backups-screen'
import { Outbox } from '@/features/mail/components/outbox'
import { AccountPrivacyButtons } from '@/features/privacy/staff/privacy-panel'

import { staffView } from './staff-view'

export const UsersView = staffView([{ label: 'Usuarios' }], ({ req, searchParams }) => (
  <AccountsScreen req={req} searchParams={searchParams} WithoutClient={AccountPrivacyButtons} />
))

export const MailView = staffView([{ label: 'Correo' }], ({ req }) => <Outbox req={req} />)

export const BackupsView = staffView([{ label: 'Copias de seguridad' }], ({ req }) => (
  <BackupsScreen req={req} />
))
