import { createSampleData } from '@/features/sample-data/create-sample-data'
import { sampleFamilySignIn } from '@/features/sample-data/trial'

import type { Command } from '../command'

export const seed: Command = {
  usage: { seed: 'Crea los datos de ejemplo en una tienda sin valoraciones' },
  parse(args) {
    if (args.length > 0) return undefined
    return async (req) => {
      await createSampleData(req, new Date())
      const { email, password } = sampleFamilySignIn()
      return `Datos de ejemplo creados correctamente. Familia: ${email}  ${password}`
    }
  },
}
