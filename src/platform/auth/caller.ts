/** Next shows a page only headers, so the server writes in this one who sent the request. */
export const CALLER_HEADER = 'x-berriro-caller'

export function callerOf(headers: Headers): string {
  return headers.get(CALLER_HEADER) ?? 'unknown'
}
