// The browser's side of the import endpoint.
import type { Failure, Result } from '@/domain/result'
import { SIGNED_OUT } from '@/ui/admin/call-endpoint'
import { callServer } from '@/ui/call-server'
import { withParams } from '@/ui/search-params'

import type { ImportKind } from '../kinds'
import type { Progress, Report } from '../report'

export function sendFile(
  kind: ImportKind,
  bytes: ArrayBuffer,
  { apply, overwrite }: { apply?: string; overwrite?: boolean },
  onProgress: (progress: Progress) => void,
): Promise<Result<Report>> {
  return callServer(async () => {
    const response = await fetch(
      withParams(`/api/spreadsheets/${kind}/import`, { apply, overwrite: overwrite ? 1 : undefined }),
      {
        method: 'POST',
        headers: { 'content-type': 'application/octet-stream' },
        body: bytes,
      },
    )
    if (response.status === 401) return SIGNED_OUT
    if (response.status === 503) return (await response.json()) as Failure

    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
    let unread = ''
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      const lines = (unread + chunk.value).split('\n')
      unread = lines.pop() ?? ''
      for (const line of lines) {
        const message = JSON.parse(line) as Progress | Result<Report>
        if ('ok' in message) return message
        onProgress(message)
      }
    }
    throw new Error('The answer ended without a result')
  })
}
