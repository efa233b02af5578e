'use server'

import { z } from 'zod'

import { SIZES } from '@/domain/catalogue/product'
import type { Result } from '@/domain/result'
import { staffAction } from '@/platform/requests/staff-action'

import { askForSizes } from '../use-cases/ask-for-sizes'

const sizesSchema = z.array(z.enum(SIZES, 'Esa talla no existe')).max(SIZES.length)

export async function askForSizesAction(sizes: unknown): Promise<Result<string>> {
  return staffAction('configure', 'No se pudo cambiar «Qué necesitamos»', async (req) => {
    await askForSizes({ req, now: new Date(), as: 'staff' }, sizesSchema.parse(sizes))
    return 'La web ya pide esas tallas'
  })
}
