import type { PayloadRequest } from 'payload'

import { stepsLeft } from '../queries/steps-left'

/** The figures that are claims about her own shop, and not about the trade. */
export const OWN_FIGURES = ['garments', 'families', 'monthly'] as const

/** It leaves alone figures that have been saved since «Hoy» asked. */
export async function settleFigures(req: PayloadRequest, answer: 'confirm' | 'blank'): Promise<void> {
  if (!(await stepsLeft(req)).figures) return
  const blanks = answer === 'blank' ? OWN_FIGURES.map((name) => [name, { value: null }] as const) : []
  await req.payload.updateGlobal({ slug: 'figures', data: Object.fromEntries(blanks), req })
}
