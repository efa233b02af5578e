import type { MetadataRoute } from 'next'

import { absolute } from '@/features/website/site/seo'

export const dynamic = 'force-dynamic'

/** Sign-in and the account area are not listed: a crawler must be let in to read their `noindex`. */
export default function robots(): MetadataRoute.Robots {
  return {
    rules: { userAgent: '*', allow: '/', disallow: ['/admin', '/api/'] },
    sitemap: absolute('/sitemap.xml'),
  }
}
