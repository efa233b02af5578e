'use client'

import { useEffect } from 'react'

/** Opening a message reads it. From the browser, because merely rendering a page must change nothing. */
export function MarkAsRead({ id }: { id: number }): null {
  useEffect(() => {
    const request = {
      method: 'PATCH',
      headers: { 'content-type': 'application/json' },
      body: '{"read":true}',
    }
    // If it fails the message stays unread, which is the safe way to be wrong.
    fetch(`/api/messages/${String(id)}`, { ...request, keepalive: true }).catch(() => undefined)
  }, [id])
  return null
}
