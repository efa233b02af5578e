import type { TypeWithID } from 'payload'

import type { AlreadyCreated, Outdated } from '@/domain/edits'
import { causeOf } from '@/ui/admin/call-endpoint'
import { UNREACHABLE } from '@/ui/call-server'

export interface Complaint {
  path: string
  message: string
}

export type Answer =
  | { kind: 'saved'; doc: TypeWithID }
  | { kind: 'refused'; message: string; complaints: Complaint[] }
  /** Nobody knows whether it was saved. */
  | { kind: 'unanswered'; message: string }
  | ({ kind: 'outdated' } & Outdated)
  | ({ kind: 'exists' } & AlreadyCreated)

interface Body {
  doc?: TypeWithID
  /** Where a global comes back. */
  result?: TypeWithID
  errors?: { message: string; data?: Outdated | AlreadyCreated | { errors: Complaint[] } }[]
}

const BROKEN = 'La tienda no ha podido responder. Lo que has escrito sigue aquí: vuelve a intentarlo'
const GONE = 'No se ha guardado: alguien ha eliminado este registro'

async function read(response: Response): Promise<Answer> {
  if (response.status >= 500) return { kind: 'unanswered', message: (await causeOf(response)) ?? BROKEN }
  const { doc, result, errors: [error] = [] } = (await response.json()) as Body
  const saved = doc ?? result
  if (saved) return { kind: 'saved', doc: saved }

  const { message = BROKEN, data = { errors: [] } } = error ?? {}
  if ('stored' in data) return { kind: 'outdated', ...data }
  if ('existingId' in data) return { kind: 'exists', ...data }
  return { kind: 'refused', message: response.status === 404 ? GONE : message, complaints: data.errors }
}

/** One write through the REST API. */
export function writeDocument(method: 'POST' | 'PATCH', path: string, data: object): Promise<Answer> {
  const headers = { 'content-type': 'application/json' }
  return fetch(`/api/${path}`, { method, headers, body: JSON.stringify(data) })
    .then(read)
    .catch(() => ({ kind: 'unanswered', message: UNREACHABLE }))
}
