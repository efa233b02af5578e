import type { Result } from '@/domain/result'

import { callServer } from '../call-server'

const SIGNED_OUT = 'Tu sesión ha caducado: inicia sesión en otra pestaña y vuelve a intentarlo aquí'

/** A connection that a sleeping tablet left half open never fails by itself. */
const TIMEOUT_MS = 20_000

export function callEndpoint<Value>(method: string, path: string, body?: unknown): Promise<Result<Value>> {
  return callServer(async () => {
    const response = await fetch(path, {
      method,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      headers: { 'content-type': 'application/json' },
      body: body === undefined ? undefined : JSON.stringify(body),
    })
    if (response.status === 401) return { ok: false, code: 'signed_out', message: SIGNED_OUT, fields: {} }
    const result = (await response.json()) as Partial<Result<Value>>
    if (result.ok === undefined) throw new Error(`Unexpected answer: ${String(response.status)}`)
    return result as Result<Value>
  })
}
