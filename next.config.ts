import path from 'node:path'

import { withPayload } from '@payloadcms/next/withPayload'
import type { NextConfig } from 'next'

import { ADMIN_REDIRECTS } from './src/back-office/addresses'
import { SITE_HEADERS, SITE_REDIRECTS, SITE_REWRITES } from './src/features/website/routing'

const config: NextConfig = {
  output: 'standalone',
  poweredByHeader: false,
  agentRules: false,
  // In development Next would print every action's arguments, passwords included.
  logging: { serverFunctions: false },
  experimental: { agentUpgrade: false },
  // `npm run check` runs tsc; a shop that starts for the first time should not wait for it again.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: [
    // Bundled, Payload would exist once for each kind of entry point, and its REST routes would not
    // recognise the validation errors of the copy that started first.
    'payload',
    '@payloadcms/db-postgres',
    '@payloadcms/drizzle',
    // PGlite reads its WebAssembly from beside its own files.
    '@electric-sql/pglite',
    '@electric-sql/pglite-socket',
    // Large, and of no use to a bundler: only the printing endpoints load them.
    'pdfkit',
    'bwip-js',
  ],
  headers: () => [
    ...SITE_HEADERS,
    // Next says as much of every private page, and Payload's REST API says nothing.
    { source: '/api/:rest*', headers: [{ key: 'Cache-Control', value: 'no-store' }] },
  ],
  cacheHandler: path.resolve('src/platform/internals/cache-handler.mjs'),
  cacheMaxMemorySize: 0,
  expireTime: 60,
  // Photos are resized once, when they are uploaded.
  images: { unoptimized: true },
  rewrites: () => SITE_REWRITES,
  redirects: () =>
    Object.entries({ ...SITE_REDIRECTS, ...ADMIN_REDIRECTS }).map(([source, destination]) => ({
      source,
      destination,
      permanent: false,
    })),
}

// Payload adds `Critical-CH` to every answer, for a dark theme that the shop does not have, and a browser that
// sees it makes its first request again.
export default { ...withPayload(config), headers: config.headers }
