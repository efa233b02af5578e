import type { Day } from '@/domain/days'
import { withParams } from '@/ui/search-params'

import type { Mode } from './requests'

export function scanningPath(mode: Mode, day?: Day | null): string {
  return withParams('/admin/escanear', { modo: mode, dia: day })
}
