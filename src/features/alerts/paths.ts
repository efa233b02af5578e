export const ALERT_ANCHOR = 'avisame'

/** Where an address confirms, reviews and ends its alerts. Opening it changes nothing: mail scanners open every link. */
export function alertsPath(token: string): string {
  return `/avisame/${token}`
}

/** What a mail program posts to (RFC 8058). */
export function unsubscribePath(token: string): string {
  return `${alertsPath(token)}/baja`
}
