// The REST API, called in this process and without the gate that stands in front of it.
import { handleEndpoints } from 'payload'

import { startSession } from '@/features/accounts/use-cases/sessions'
import { inTransaction } from '@/platform/database/transaction'

import { config, payload, req } from './shop'

export const tokenOf = async ({ id }) => (await inTransaction(req, (inner) => startSession(inner, id))).token

/** Signs the user in, if there is one. What it returns makes a GET, or a POST when given a body, unless it is told the method. */
export async function apiAs(user) {
  const headers = user ? { authorization: `JWT ${await tokenOf(user)}` } : {}
  return (path, body = undefined, method = body ? 'POST' : 'GET') => {
    const init = { method, headers, body }
    return handleEndpoints({ config, request: new Request(`${payload.config.serverURL}/api${path}`, init) })
  }
}
