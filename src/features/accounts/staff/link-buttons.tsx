import type { ReactNode } from 'react'

import type { Client, User } from '@/payload-types'
import { ActionButton } from '@/ui/admin/action-button'

import { linkAccountAction, unlinkAccountAction } from './actions'

interface Pair {
  user: User
  client: Client
}

export function whyLikely({ user, client }: Pair): string {
  return client.email === user.email ? 'Mismo email' : 'Mismo teléfono'
}

export function LinkButton({ user, client }: Pair): ReactNode {
  return (
    <ActionButton
      action={linkAccountAction.bind(null, user.id, client.id)}
      question={`¿Es ${user.email} la cuenta de ${client.name}?`}
      explanation="Verá sus valoraciones, recibirá sus correos y podrá decidir dónde se le paga. Cualquiera puede escribir un teléfono: compruébalo antes con la familia."
    >
      Vincular
    </ActionButton>
  )
}

export function UnlinkButton({ user, client }: Pair): ReactNode {
  return (
    <ActionButton
      action={unlinkAccountAction.bind(null, user.id, client.id)}
      question={`¿Desvincular ${user.email}?`}
      explanation={`Dejará de ver las valoraciones de ${client.name}: se anulan sus enlaces privados, y la ficha olvida el email y el teléfono de esta cuenta, y su forma de pago. Revisa después su teléfono, y el IBAN de las que queden por pagar.`}
    >
      Desvincular
    </ActionButton>
  )
}
