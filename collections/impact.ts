import { DEFAULT_IMPACT_FACTORS, type ImpactFactors, impactRules } from '@/domain/impact'

import { defineGlobal } from './define'
import { ruledNumber } from './fields/number'

/** Staff edit these beside the tiles that they change, in the account area. */
export const Impact = defineGlobal({
  slug: 'impact',
  admin: { hidden: true },
  fields: (Object.keys(impactRules) as (keyof ImpactFactors)[]).map((name) =>
    ruledNumber(impactRules[name], { name, defaultValue: DEFAULT_IMPACT_FACTORS[name] }),
  ),
})
