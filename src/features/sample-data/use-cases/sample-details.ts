import type { PayloadRequest } from 'payload'

import { query, sql } from '@/platform/database/query'

/** They reach nobody: Ofcom keeps that range of numbers for fiction, and Instagram allows no two dots together. */
const SAMPLE_DETAILS = {
  address: 'Calle del Ejemplo 1, Villaejemplo',
  phone: '+44 7700 900123',
  whatsapp: '+44 7700 900123',
  email: 'tienda.ejemplo@example.com',
  instagram: 'tienda..de..ejemplo',
}

/** So that the demo shows the map, the WhatsApp button and the Instagram section. */
export async function giveSampleDetails(req: PayloadRequest): Promise<void> {
  await req.payload.updateGlobal({ slug: 'shop', data: SAMPLE_DETAILS, req })
}

/** Those that she has replaced stay. */
export async function removeSampleDetails(req: PayloadRequest): Promise<void> {
  const blanks = Object.entries(SAMPLE_DETAILS).map(
    ([name, value]) => sql`${sql.identifier(name)} = nullif(${sql.identifier(name)}, ${value})`,
  )
  await query(req, sql`update shop set ${sql.join(blanks, sql`, `)}`)
}
