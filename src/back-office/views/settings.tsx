import { Outbox } from '@/features/mail/components/outbox'

import { staffView } from './staff-view'

export const MailView = staffView([{ label: 'Correo' }], ({ req }) => <Outbox req={req} />)
