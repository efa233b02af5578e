'use server'

import { z } from 'zod'

import { impactRules } from '@/domain/impact'
import { parseFraction } from '@/domain/money'
import { refuseBesideField } from '@/domain/refuse-beside-field'
import type { Result } from '@/domain/result'
import { lockName } from '@/platform/database/query'
import { inTransaction } from '@/platform/database/transaction'
import { refreshAfterEdit } from '@/platform/requests/refresh'
import { staffAction } from '@/platform/requests/staff-action'

import { words } from '../texts/impact-settings'
import { shownFactors } from './shown-factors'

/** Typed in kilos, stored in grams. A third decimal is refused: `1.000` could be a kilo or a tonne. */
function grams(typed: unknown): number | null {
  const tenths = typeof typed === 'string' && !/[.,]\d{3}/.test(typed) ? parseFraction(typed) : null
  return tenths === null ? null : tenths / 10
}

/** An empty box would otherwise be read as zero, and «2.700» is how the help itself writes the litres. */
function whole(typed: unknown): unknown {
  if (typeof typed !== 'string' || typed.trim() === '') return null
  return /^\d{1,3}(\.\d{3})+$/.test(typed.trim()) ? typed.replaceAll('.', '') : typed
}

const request = z
  .object({
    litresPerGarment: z.preprocess(whole, impactRules.litresPerGarment),
    co2GramsPerGarment: z.preprocess(grams, impactRules.co2GramsPerGarment),
    garmentsPerFamily: z.preprocess(whole, impactRules.garmentsPerFamily),
  })
  .partial()
  .extend({ seen: z.record(z.string(), z.string()).optional() })

export async function saveImpactFactorAction(raw: unknown): Promise<Result<void>> {
  const result = await staffAction('configure', words.broken, async (outer) => {
    const { seen, ...data } = request.parse(raw)
    await inTransaction(outer, async (req) => {
      // Fields are saved one by one as they are left, and Payload writes all three back each time.
      await lockName(req, 'impact')
      const stored = await req.payload.findGlobal({ slug: 'impact', req })
      refuseBesideField(
        shownFactors(stored),
        shownFactors({ ...stored, ...data }),
        seen,
        words.changedMeanwhile,
      )
      await req.payload.updateGlobal({ slug: 'impact', data, req })
    })
  })
  return refreshAfterEdit(result)
}
