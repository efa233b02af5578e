import { headers as requestHeaders } from 'next/headers'
import { createLocalReq, executeAuthStrategies, type PayloadRequest } from 'payload'
import { cache } from 'react'

import { runningShop } from '../runtime/running-shop'

/** The page or action request being served, as Payload wants it, with whoever is signed in. */
export const currentRequest = cache(async (): Promise<PayloadRequest> => {
  const headers = await requestHeaders()
  const payload = runningShop()
  const { user } = await executeAuthStrategies({ headers, payload })
  return createLocalReq({ req: { headers }, user: user ?? undefined }, payload)
})
