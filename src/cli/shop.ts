import type { PayloadRequest } from 'payload'

import { Refusal } from '@/domain/refusal'
import { emailSchema } from '@/domain/schemas'
import { adminRecoveryLink } from '@/features/accounts/use-cases/make-admin'
import { createSampleData } from '@/features/sample-data/create-sample-data'
import { sampleFamilySignIn } from '@/features/sample-data/trial'
import { closeShop, openShop } from '@/platform/open-shop'

import { fail } from './fail'

const USAGE = `Uso: npm run shop -- ORDEN

  admin EMAIL   Crea o recupera una cuenta del personal, y escribe un enlace para elegir su contraseña
  seed          Crea los datos de ejemplo en una tienda sin valoraciones`

type Work = (req: PayloadRequest) => Promise<string>

/** Reads the arguments before anything is opened, and gives what to do once the shop is. */
function parse([command, ...args]: string[]): Work {
  if (command === 'admin' && args.length === 1) {
    const email = emailSchema(USAGE).parse(args[0])
    return async (req) => {
      const link = await adminRecoveryLink(req, email, new Date())
      return `Con la tienda en marcha, abre este enlace para elegir la contraseña de ${email}. Sirve una vez, durante dos horas:\n${link}`
    }
  }
  if (command === 'seed' && args.length === 0) {
    return async (req) => {
      await createSampleData(req, new Date())
      const { email, password } = sampleFamilySignIn()
      return `Datos de ejemplo creados correctamente. Familia: ${email}  ${password}`
    }
  }
  throw new Refusal('usage', USAGE)
}

try {
  const args = process.argv.slice(2)
  if (['help', '--help', '-h'].includes(args[0] ?? '')) {
    console.log(USAGE)
  } else {
    const work = parse(args)
    const req = await openShop((await import('@payload-config')).default)
    console.log(await work(req).finally(closeShop))
  }
} catch (error) {
  fail(error)
}
