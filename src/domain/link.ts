import { z } from 'zod'

/** Payload's editor escapes whole an address that it does not recognise. */
function unescaped(address: string): string {
  return /[/:]/.test(address) ? address : address.replace(/%[2-4][\da-f]/gi, decodeURIComponent)
}

/** Where a link leads: `www.example.org` is another site, not a page of ours. Null when it leads nowhere. */
export function wholeAddress(typed: string): string | null {
  const address = unescaped(typed.trim())
  if (/\s/.test(address)) return null
  if (/^(\/|#|mailto:|tel:)./i.test(address) || address === '/') return address
  if (z.email().safeParse(address).success) return `mailto:${address}`
  const url = /^https?:\/\//i.test(address) ? address : `https://${address}`
  return URL.canParse(url) && /.\../.test(new URL(url).hostname) && !new URL(url).username ? url : null
}
