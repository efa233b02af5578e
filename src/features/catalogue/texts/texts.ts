import type { Localized } from '@/domain/locale'

import { es } from './es'
import { eu } from './eu'

/** What visitors read in the catalogue. */
export const catalogueTexts: Localized<typeof es> = { es, eu }
