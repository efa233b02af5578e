import { Refusal } from '@/domain/refusal'
import { sampleFamilySignIn } from '@/features/sample-data/queries/trial'
import { SCALES, seedInBulk } from '@/features/sample-data/use-cases/bulk/seed-in-bulk'
import { createSampleData } from '@/features/sample-data/use-cases/create-sample-data'

import type { Command } from '../command'

function parseScale(typed: string): number {
  const scale = /^\d+([.,]\d+)?$/.test(typed) ? Number(typed.replace(',', '.')) : NaN
  if (scale >= SCALES.min && scale <= SCALES.max) return scale
  const [min, max] = [SCALES.min.toLocaleString('es'), SCALES.max.toLocaleString('es')]
  throw new Refusal('usage', `La escala debe ser un número entre ${min} y ${max}`)
}

export const seed: Command = {
  usage: {
    seed: 'Crea los datos de ejemplo en una tienda sin valoraciones',
    'seed --scale N': 'Lo mismo con N años de trabajo, de 1.500 valoraciones cada uno',
  },
  parse(args) {
    const typed = /^--scale[ =](\S*)$/.exec(args.join(' '))?.[1]
    if (args.length > 0 && typed === undefined) return undefined
    const scale = typed === undefined ? undefined : parseScale(typed)
    return async (req) => {
      await (scale ? seedInBulk(req, scale, new Date()) : createSampleData(req, new Date()))
      const { email, password } = sampleFamilySignIn()
      return `Datos de ejemplo creados correctamente. Familia: ${email}  ${password}`
    }
  },
}
