import type { PayloadRequest } from 'payload'

import type { FormAnswer } from '@/domain/result'
import type { Translated } from '@/domain/wording'

import { runAction } from './run-action'

/** The body of a `PublicForm`'s action. */
export async function answerForm(
  form: unknown,
  whenBroken: Translated,
  work: (req: PayloadRequest, values: Record<string, string>) => Promise<void>,
): Promise<FormAnswer> {
  const entries = form instanceof FormData ? [...form] : []
  // React adds fields of its own to a form that is posted without JavaScript.
  const typed = Object.fromEntries(
    entries.flatMap(([name, value]) =>
      typeof value === 'string' && !name.startsWith('$') ? [[name, value.replaceAll('\r\n', '\n')]] : [],
    ),
  ) as Record<string, string>
  const result = await runAction(whenBroken, (req) => work(req, typed))
  return { result, typed: result.ok ? {} : typed }
}
