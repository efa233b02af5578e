// The browser's side of `endpoints.ts`.
import type { Result } from '@/domain/result'
import type { Explanation, TypedLine } from '@/domain/valuation/inputs'
import type { KindSales } from '@/domain/valuation/sales-hint'
import { callEndpoint } from '@/ui/admin/call-endpoint'

import type { ClientChoice, Sheet } from '../queries/read-sheet'

function call<Value>(method: string, path: string, body?: unknown): Promise<Result<Value>> {
  return callEndpoint(method, `/api/valuations${path}`, body)
}

export const valuationApi = {
  create: (draft: unknown) => call<{ id: number; number: number }>('POST', '/new', draft),
  receive: (intake: unknown) => call<Sheet | { lookalikes: ClientChoice[] }>('POST', '/intake', intake),
  received: (uid: string) => call<Sheet | null>('GET', `/intake/${uid}`),
  explain: (id: number, explanation: Explanation) =>
    call<Sheet>('PUT', `/${String(id)}/explanation`, explanation),
  countRefused: (id: number, count: unknown) => call<Sheet>('POST', `/${String(id)}/refused`, count),
  write: (id: number, field: 'message' | 'notes', text: string, seen: string) =>
    call<Sheet>('PUT', `/${String(id)}/${field}`, { [field]: text, seen }),
  sales: () => call<KindSales[] | null>('GET', '/sales'),
  changedAt: (id: number) => call<string>('GET', `/${String(id)}/changed-at`),
  sheet: (id: number) => call<Sheet>('GET', `/${String(id)}/sheet`),
  addLine: (id: number, line: TypedLine) => call<Sheet>('POST', `/${String(id)}/lines`, line),
  editLine: (id: number, edit: unknown) => call<Sheet>('PUT', `/${String(id)}/lines`, edit),
  deleteLine: (id: number, uid: string) => call<Sheet>('DELETE', `/${String(id)}/lines/${uid}`),
}
