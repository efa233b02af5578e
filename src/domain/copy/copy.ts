import type { Localized } from '../locale'
import { es } from './es'
import { eu } from './eu'

/** What a new shop's pages say. */
export const startingCopy: Localized<typeof es> = { es, eu }
