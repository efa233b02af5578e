import { withPayload } from '@payloadcms/next/withPayload'
import type { NextConfig } from 'next'

import { ADMIN_REDIRECTS } from './src/back-office/addresses'

const config: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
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
  ],
  redirects: () =>
    Object.entries({
      '/cliente': '/cuenta',
      '/perfil': '/cuenta?section=datos',
      ...ADMIN_REDIRECTS,
    }).map(([source, destination]) => ({ source, destination, permanent: false })),
}

export default withPayload(config)
