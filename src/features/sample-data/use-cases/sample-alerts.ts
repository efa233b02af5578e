import type { PayloadRequest } from 'payload'

import { monthOf, type Wish } from '@/domain/alerts'
import { addMonths, dayOf } from '@/domain/days'
import { storeWishes } from '@/features/alerts/use-cases/store-wishes'

import { FAMILIES } from './samples'

export async function createSampleAlerts(req: PayloadRequest, now: Date): Promise<void> {
  const aged = (months: number): Wish => ({ birthMonth: monthOf(addMonths(dayOf(now), -months)) })
  const waiting: Record<string, Wish[]> = {
    [FAMILIES.ane.email]: [aged(10)],
    'aviso1.ejemplo@example.com': [aged(-2)],
    'aviso2.ejemplo@example.com': [aged(4), aged(28)],
    'aviso3.ejemplo@example.com': [{ size: '9-12 meses' }, { size: '12-18 meses' }],
  }
  for (const [email, wishes] of Object.entries(waiting))
    await storeWishes(req, { email, wishes, confirmed: true, sample: true }, now)
}
