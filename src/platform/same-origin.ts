import { environment } from './environment'

/** Browsers name the page behind every request that can change something; this one is ours. */
export function comesFromOurPages(headers: Headers): boolean {
  const origin = headers.get('origin')
  if (origin === null || !URL.canParse(origin)) return false
  return origin === environment().siteUrl || new URL(origin).host === headers.get('host')
}
