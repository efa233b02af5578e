import { createHash, randomBytes } from 'node:crypto'

import { COPY_PREVIEW_PATH } from '@/domain/copy/preview'
import { pathIn } from '@/domain/locale'

import type { RouteKind } from '../internals/next-app'
import { SCRIPT_CHECK } from './script-check'

/** By its hash, because the layout that holds it is also that of cached pages, and cannot read a nonce. */
const OWN_INLINE_SCRIPT = `'sha256-${createHash('sha256').update(SCRIPT_CHECK).digest('base64')}'`

const PAGE_POLICY = [
  "default-src 'self'",
  // No `onerror=` and the like, even where inline scripts are let through.
  "script-src-attr 'none'",
  // React, Payload and the toasts all style elements inline.
  "style-src 'self' 'unsafe-inline'",
  // A product may show a picture from any https address, and an upload has a preview.
  "img-src 'self' https: data: blob:",
  "font-src 'self' data:",
  // The preview of page copy; and the map, once the visitor has agreed to it. Google may send it by way of its consent page.
  "frame-src 'self' https://www.google.com https://maps.google.com https://consent.google.com",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ')

/** It scans tags. A move between its screens keeps the first one's headers, so they all need what that takes. */
function isBackOffice(pathname: string): boolean {
  return /^\/admin(\/|$)/.test(pathname)
}

export function permissionsPolicy(pathname: string): string {
  return `camera=(${isBackOffice(pathname) ? 'self' : ''}), geolocation=(), microphone=(), payment=(), usb=()`
}

export function contentPolicy(kind: RouteKind, pathname: string, dev: boolean): string {
  // In development React rebuilds the server's stack traces with `eval`.
  const scripts = `script-src 'self'${dev ? " 'unsafe-eval'" : ''}`
  const wasm = isBackOffice(pathname) ? " 'wasm-unsafe-eval'" : ''
  // Where a browser finds this, it pays no heed to `x-frame-options`.
  const framedBy = pathIn('es', pathname) === COPY_PREVIEW_PATH ? 'self' : 'none'
  switch (kind) {
    case 'private':
      return `${scripts}${wasm} ${OWN_INLINE_SCRIPT} 'nonce-${randomBytes(16).toString('base64')}'; ${PAGE_POLICY}; frame-ancestors '${framedBy}'`
    case 'cached':
      // Next writes a page's data in inline scripts, and a page that everyone shares cannot keep a nonce secret.
      return `${scripts} 'unsafe-inline'; ${PAGE_POLICY}; frame-ancestors 'none'`
    case 'handler':
      // No more than this, because browsers show a PDF in a document of their own making.
      return "script-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
  }
}

const A_YEAR = 365 * 24 * 60 * 60

export function fixedHeaders(siteUrl: string): Map<string, string> {
  const headers = new Map([
    ['x-content-type-options', 'nosniff'],
    ['x-frame-options', 'DENY'],
    ['referrer-policy', 'same-origin'],
  ])
  // Browsers heed these only over HTTPS, and complain of the second without it.
  if (siteUrl.startsWith('https:')) {
    headers.set('strict-transport-security', `max-age=${String(A_YEAR)}`)
    headers.set('cross-origin-opener-policy', 'same-origin')
  }
  return headers
}
