// Next gives a page no way to choose its status. A cached one gets it from the cache handler, and any other from here.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { ServerResponse } from 'node:http'

import { processWide } from '../runtime/process-wide'
import type { Handler } from './drain'

const answering = processWide('response', () => new AsyncLocalStorage<ServerResponse>())

export function withResponseStatus(handle: Handler): Handler {
  return (request, response) => answering.run(response, handle, request, response)
}

export function setResponseStatus(code: number): void {
  const response = answering.getStore()
  if (response && !response.headersSent) response.statusCode = code
}
