import { ROLE_NAMES } from '@/domain/account'
import { emailSchema } from '@/domain/schemas'
import { staffRecoveryLink } from '@/features/accounts/use-cases/make-admin'

import type { Command } from '../command'

export const admin: Command = {
  usage: {
    'admin EMAIL':
      'Crea una cuenta de administración, o recupera una del personal, y escribe un enlace para elegir su contraseña',
    'admin EMAIL --assistant': 'Lo mismo, y la cuenta queda como de mostrador',
  },
  parse(args) {
    const addresses = args.filter((arg) => arg !== '--assistant')
    if (addresses.length !== 1) return undefined
    const named = args.includes('--assistant') ? 'assistant' : undefined
    const email = emailSchema('Falta el email').parse(addresses[0])
    return async (req) => {
      const { url, role, hadSecondStep } = await staffRecoveryLink(req, { email, role: named }, new Date())
      return [
        `Rol de la cuenta: ${ROLE_NAMES[role]}.`,
        hadSecondStep && 'Se ha desactivado su verificación en dos pasos y se han cerrado sus sesiones.',
        `Con la tienda en marcha, abre este enlace para elegir la contraseña de ${email}. Sirve una vez, durante dos horas:`,
        url,
      ]
        .filter(Boolean)
        .join('\n')
    }
  },
}
