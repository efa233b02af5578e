import { emailSchema } from '@/domain/schemas'
import { adminRecoveryLink } from '@/features/accounts/use-cases/make-admin'

import type { Command } from '../command'

export const admin: Command = {
  usage: {
    'admin EMAIL': 'Crea o recupera una cuenta del personal, y escribe un enlace para elegir su contraseña',
  },
  parse(args) {
    if (args.length !== 1) return undefined
    const email = emailSchema('Falta el email').parse(args[0])
    return async (req) => {
      const link = await adminRecoveryLink(req, email, new Date())
      return `Con la tienda en marcha, abre este enlace para elegir la contraseña de ${email}. Sirve una vez, durante dos horas:\n${link}`
    }
  },
}
