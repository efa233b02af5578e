import { unstable_rethrow } from 'next/navigation'

import type { Result } from '@/domain/result'

export const UNREACHABLE = 'No hay conexión con la tienda. No se ha perdido nada: vuelve a intentarlo'

/** Calls the server, and makes a lost connection one more failure to show instead of an exception. */
export async function callServer<Value>(
  call: () => Promise<Result<Value>>,
  whenUnreachable = UNREACHABLE,
): Promise<Result<Value>> {
  try {
    return await call()
  } catch (error) {
    // An action that redirects ends in an exception that is Next's to catch.
    unstable_rethrow(error)
    return { ok: false, code: 'unreachable', message: whenUnreachable, fields: {} }
  }
}
