import { checkBooks, countFaults, describeVerdicts } from '@/shop/check-books'

import type { Command } from '../command'

export const check: Command = {
  usage: {
    check: 'Comprueba que cuadran totales, pagos, documentos, vales y prendas, y que están las fotos',
  },
  parse(args) {
    if (args.length > 0) return undefined
    return async (req) => {
      const verdicts = await checkBooks(req)
      if (countFaults(verdicts) > 0) process.exitCode = 1
      return describeVerdicts(verdicts)
    }
  },
}
