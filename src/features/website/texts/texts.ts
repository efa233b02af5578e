import type { Localized } from '@/domain/locale'

import { es } from './es'
import { eu } from './eu'

/** The site's fixed words. What staff can edit is in `collections/site`. */
export const siteTexts: Localized<typeof es> = { es, eu }
