// The browser's side of `endpoints.ts`.
import type { Size } from '@/domain/catalogue/product'
import type { Day } from '@/domain/days'
import type { Result } from '@/domain/result'
import { callEndpoint } from '@/ui/admin/call-endpoint'

import type { ScanAnswer } from '../answer'
import type { Progress } from '../queries/stocktakes'
import type { Takings } from '../queries/takings'
import type { Scan } from '../requests'

/** What a scan is for. It is fixed when the tag is scanned, however much later it is sent. */
export type Purpose =
  { mode: 'vender'; day: Day } | { mode: 'rebajar' } | { mode: 'recuento'; stocktake: number }

/** With its price as it was typed. */
export type TypedScan = Purpose & Pick<Scan, 'scan' | 'turn' | 'code' | 'want'> & { priceCents?: string }

function call<Value>(method: string, path: string, body?: unknown): Promise<Result<Value>> {
  return callEndpoint(method, `/api/scanning${path}`, body)
}

export const scanningApi = {
  scan: (scan: TypedScan) => call<ScanAnswer>('POST', '/scans', scan),
  clock: () => call<number>('GET', '/clock'),
  takings: (day: Day) => call<Takings>('GET', `/takings?day=${day}`),
  newTags: () => call<number[]>('GET', '/new-tags'),
  progress: (page: number) => call<Progress | null>('GET', `/stocktake?page=${String(page)}`),
  start: (size: Size | null, after: number | null) => call('POST', '/stocktake', { size, after }),
  end: (id: number, ended: boolean) => call('PUT', '/stocktake', { id, ended }),
  retire: (id: number, garments: number[], uid: string) =>
    call<number>('POST', '/stocktake/retire', { id, garments, uid }),
}
