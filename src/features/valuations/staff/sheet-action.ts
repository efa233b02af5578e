import type { Permission } from '@access/permissions'
import type { z } from 'zod'

import type { Result } from '@/domain/result'
import { currentRequest } from '@/platform/requests/current-request'
import type { Actor } from '@/shop/actor'
import { asStaff } from '@/shop/as-staff'

import { readSheet, type Sheet } from '../queries/read-sheet'

export type SheetResult = Promise<Result<Sheet>>

/** Answers with the sheet as it stands afterwards, so that the screen shows what was stored. */
export async function sheetAction<Input extends { id: number }>(
  useCase: (actor: Actor, input: Input) => Promise<void>,
  schema: z.ZodType<Input>,
  raw: unknown,
  whenBroken = 'No se pudo actualizar el estado',
  permission: Permission = 'serve',
): SheetResult {
  return asStaff(await currentRequest(), permission, whenBroken, async (actor) => {
    const input = schema.parse(raw)
    await useCase(actor, input)
    return readSheet(actor, input.id)
  })
}
