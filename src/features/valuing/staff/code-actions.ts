'use server'

import type { Result } from '@/domain/result'
import { idSchema } from '@/domain/schemas'
import { staffAction } from '@/platform/requests/staff-action'

export async function deleteCodeAction(id: unknown): Promise<Result<string>> {
  return staffAction('configure', 'No se pudo eliminar el código', async (req) => {
    // By `where`, so that a code that is already gone is no error.
    const where = { id: { equals: idSchema.parse(id) } }
    const { errors } = await req.payload.delete({ collection: 'codes', where, overrideAccess: false, req })
    if (errors[0]) throw new Error(errors[0].message)
    return 'Código eliminado'
  })
}
