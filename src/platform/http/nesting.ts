// Payload, React and zod all walk a value by recursion, and JSON of a few kilobytes can overflow their stack.
import type { IncomingMessage } from 'node:http'

/** The deepest that the shop sends is a rich text with lists within lists, at four levels a list. */
export const MAX_NESTING = 100

function isTooDeep(text: unknown): boolean {
  if (typeof text !== 'string' || text.length < 2 * MAX_NESTING) return false
  let level: unknown[]
  try {
    level = [JSON.parse(text)]
  } catch {
    return false
  }
  for (let depth = 0; level.length > 0; depth += 1) {
    const containers = level.filter((value) => typeof value === 'object' && value !== null)
    if (containers.length > 0 && depth === MAX_NESTING) return true
    level = containers.flatMap((container): unknown[] => Object.values(container))
  }
  return false
}

/** Payload reads `where` and `data` as JSON. */
export function isAddressTooDeep({ url = '' }: IncomingMessage): boolean {
  return url.length > 2 * MAX_NESTING && [...new URLSearchParams(url.split('?')[1]).values()].some(isTooDeep)
}

/** Whether the body is such JSON, or a form with some in a field, as Payload's `_payload` and an action's arguments are. */
export async function isBodyTooDeep({ headers }: IncomingMessage, body: Buffer): Promise<boolean> {
  // Whatever its type says, because our endpoints do not ask.
  if (isTooDeep(new TextDecoder().decode(body))) return true
  const type = headers['content-type'] ?? ''
  if (!/multipart|urlencoded/i.test(type)) return false
  const parts = new Response(new Uint8Array(body), { headers: { 'content-type': type } })
  const form = await parts.formData().catch(() => new FormData())
  return [...form.values()].some(isTooDeep)
}
