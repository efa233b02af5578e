// Whatever is typed at the counter is saved through these rather than through server actions, whose ids
// change with every build: a page left open across an upgrade can still save its bag.
import type { Endpoint, PayloadRequest } from 'payload'
import type { ZodType } from 'zod'

import { parseId } from '@/domain/schemas'
import { NO_STORE, statusOf } from '@/platform/requests/download'
import { readJson } from '@/platform/requests/read-json'
import type { Actor } from '@/shop/actor'
import { asStaff } from '@/shop/as-staff'

import { readSheet } from './queries/read-sheet'
import { refusal } from './refusals'

export function endpoint(
  method: Endpoint['method'],
  path: string,
  whenBroken: string,
  work: (actor: Actor) => Promise<unknown>,
): Endpoint {
  return {
    method,
    path,
    handler: async (req) => {
      const result = await asStaff(req, 'serve', whenBroken, work)
      return Response.json(result, { status: result.ok ? 200 : statusOf(result), headers: NO_STORE })
    },
  }
}

export function valuationId({ routeParams }: PayloadRequest): number {
  const id = parseId(routeParams?.id)
  if (id === null) throw refusal('not_found')
  return id
}

export function thenSheet(
  change: (actor: Actor, id: number) => Promise<void>,
): (actor: Actor) => Promise<unknown> {
  return async (actor) => {
    const id = valuationId(actor.req)
    await change(actor, id)
    return readSheet(actor, id)
  }
}

export function sheetEdit<Input>(
  method: Endpoint['method'],
  part: string,
  schema: ZodType<Input>,
  useCase: (actor: Actor, input: Input & { id: number }) => Promise<void>,
): Endpoint {
  const edit = thenSheet(async (actor, id) =>
    useCase(actor, { ...schema.parse(await readJson(actor.req)), id }),
  )
  return endpoint(method, `/:id/${part}`, 'No se pudieron guardar los cambios', edit)
}
