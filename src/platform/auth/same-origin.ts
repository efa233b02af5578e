import { environment } from '../settings/environment'

/** `SITE_URL`, or whatever other name the request itself was sent to. */
export function isOurOrigin(origin: string, host: string | null | undefined): boolean {
  return URL.canParse(origin) && (new URL(origin).host === host || origin === environment().siteUrl)
}

/** Browsers name the page behind every request that can change something; this one is ours. */
export function comesFromOurPages(headers: Headers): boolean {
  return isOurOrigin(headers.get('origin') ?? '', headers.get('host'))
}
