import { type Failure, failure, type Result } from '@/domain/result'

import { callServer } from '../call-server'

export const SIGNED_OUT = failure(
  'signed_out',
  'Tu sesión ha caducado: inicia sesión en otra pestaña y vuelve a intentarlo aquí',
)

/** A connection that a sleeping tablet left half open never fails by itself. */
const TIMEOUT_MS = 20_000

/** What the shop says of its own failure. A proxy's page says nothing, and Payload's 500 is in English. */
export async function causeOf(response: Response): Promise<string | undefined> {
  const body = (await response.json().catch(() => ({}))) as Partial<Failure>
  return body.ok === false ? body.message : undefined
}

async function resultOf<Value>(response: Response): Promise<Result<Value>> {
  if (response.status === 401) return SIGNED_OUT
  const result = (await response.json()) as Partial<Result<Value>>
  if (result.ok === undefined) throw new Error(`Unexpected answer: ${String(response.status)}`)
  return result as Result<Value>
}

export function callEndpoint<Value>(method: string, path: string, body?: unknown): Promise<Result<Value>> {
  return callServer(async () => {
    const response = await fetch(path, {
      method,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      headers: { 'content-type': 'application/json' },
      body: body === undefined ? undefined : JSON.stringify(body),
    })
    return resultOf<Value>(response)
  })
}

/** Not `fetch`, which cannot say how much has gone. It may take any time, as long as it keeps moving. */
export function uploadToEndpoint<Value>(
  path: string,
  body: Blob,
  onProgress: (fraction: number) => void,
): Promise<Result<Value>> {
  return callServer(async () => {
    const request = new XMLHttpRequest()
    let timer: ReturnType<typeof setTimeout> | undefined
    function keepWaiting(): void {
      clearTimeout(timer)
      timer = setTimeout(() => {
        request.abort()
      }, TIMEOUT_MS)
    }
    request.upload.onprogress = ({ loaded }) => {
      keepWaiting()
      onProgress(loaded / body.size)
    }
    await new Promise((resolve) => {
      request.onloadend = resolve
      request.open('PUT', path)
      request.send(body)
      keepWaiting()
    })
    clearTimeout(timer)
    if (request.status === 0) throw new Error('The upload got no answer')
    return resultOf<Value>(new Response(request.responseText, { status: request.status }))
  })
}
