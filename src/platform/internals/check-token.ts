// Payload takes a session that it could not look up for one that has ended. This tells the two apart.
import {
  type AuthStrategyFunctionArgs,
  type AuthStrategyResult,
  JWTAuthentication,
  type Payload,
} from 'payload'

/** Payload's check of the token in `headers`, and the error of its one query, if that failed. */
export async function checkToken(
  args: AuthStrategyFunctionArgs,
): Promise<AuthStrategyResult & { error?: unknown }> {
  let error: unknown
  const findByID = (options: Parameters<Payload['findByID']>[0]): Promise<unknown> =>
    args.payload.findByID({ ...options, disableErrors: true }).catch((failed: unknown) => {
      error = failed
      return null
    })
  const payload = Object.create(args.payload, { findByID: { value: findByID } }) as Payload
  const result = await JWTAuthentication({ ...args, payload, strategyName: 'local-jwt' })
  return { ...result, error }
}
