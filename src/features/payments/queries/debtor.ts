import type { PayloadRequest } from 'payload'

import { parseNif } from '@/domain/nif'
import type { Debtor } from '@/domain/payments/sepa-file'
import { isBankableName } from '@/domain/payments/sepa-text'
import { isOnTrial } from '@/shop/trial'

/** Sample data. Bank 9999 does not exist, so no bank would take a file made on trial. */
const PRACTICE = { name: 'Tienda de Ejemplo', nif: 'A11111119', iban: 'ES1599990001410000000009' }

export interface Lack {
  what: string
  where: 'shop' | 'bank'
}

/** Who orders the transfers, or what the shop must fill in first. */
export async function readDebtor(req: PayloadRequest): Promise<{ debtor: Debtor | null; lacks: Lack[] }> {
  const { legalName, taxId } = await req.payload.findGlobal({ slug: 'shop', req })
  const { iban, bic, nifSuffix, painVersion } = await req.payload.findGlobal({ slug: 'bank', req })
  const name = legalName && isBankableName(legalName) ? legalName : null
  const nif = parseNif(taxId ?? '')

  if (await isOnTrial(req)) return { debtor: { ...PRACTICE, nifSuffix, painVersion }, lacks: [] }
  if (name && nif && iban) return { debtor: { name, nif, iban, bic, nifSuffix, painVersion }, lacks: [] }
  const lacks: (Lack | false)[] = [
    !name && { what: legalName ? 'el titular en letras latinas' : 'el titular', where: 'shop' },
    !nif && { what: taxId ? 'un NIF válido' : 'el NIF', where: 'shop' },
    !iban && { what: 'el IBAN', where: 'bank' },
  ]
  return { debtor: null, lacks: lacks.filter((lack) => lack !== false) }
}

export function lacksText(lacks: Lack[]): string {
  const list = new Intl.ListFormat('es').format(lacks.map(({ what }) => what))
  return `Para crear remesas, el banco necesita ${list} de la tienda`
}
