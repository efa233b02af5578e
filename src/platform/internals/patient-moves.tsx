'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useEffect } from 'react'

const RETRY_MS = 2000
const NOTICE = 'patient-move'
const UNREACHABLE = 'Sin conexión con la tienda'

/** A proxy that cannot reach the shop answers the first two, and the shop the last while its database is away. */
const OBSTACLES: Partial<Record<number, string>> = {
  502: UNREACHABLE,
  504: UNREACHABLE,
  503: 'La base de datos de la tienda no responde',
}

function isMove({ method = 'GET', headers }: RequestInit = {}): boolean {
  const sent = new Headers(headers)
  return method === 'GET' && sent.has('rsc') && !sent.has('next-router-prefetch')
}

async function insist(ask: () => Promise<Response>): Promise<Response> {
  const response = await ask().catch((error: unknown) => {
    if (!(error instanceof TypeError)) throw error
  })
  const obstacle = response ? OBSTACLES[response.status] : UNREACHABLE
  if (response && !obstacle) {
    toast.dismiss(NOTICE)
    return response
  }
  toast.warning(obstacle, {
    id: NOTICE,
    description: 'La pantalla se abrirá sola en cuanto vuelva.',
    duration: Infinity,
  })
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
  return insist(ask)
}

/**
 * Next answers a failed move between screens with a full page load, which ends on the browser's error page. Its own
 * `useOffline` would also hold back every save, and the site's too, without a word.
 */
export function PatientMoves({ children }: { children?: ReactNode }): ReactNode {
  useEffect(() => {
    const plain = window.fetch.bind(window)
    window.fetch = (input, init) => (isMove(init) ? insist(() => plain(input, init)) : plain(input, init))
    return () => {
      window.fetch = plain
    }
  }, [])
  return children
}
