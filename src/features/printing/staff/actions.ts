'use server'

import { z } from 'zod'

import { CONDITIONS, SIZES } from '@/domain/catalogue/product'
import { uidSchema } from '@/domain/schemas'
import { aboutValuation } from '@/features/valuations/requests'
import { sheetAction, type SheetResult } from '@/features/valuations/staff/sheet-action'

import { describeLine } from '../use-cases/describe-line'

export async function describeLineAction(raw: unknown): SheetResult {
  const line = { uid: uidSchema, size: z.enum(SIZES).nullish(), condition: z.enum(CONDITIONS).nullish() }
  return sheetAction(describeLine, aboutValuation.extend(line), raw, 'No se pudieron guardar los cambios')
}
