'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

import { COPY_DRAFT, COPY_PREVIEW_PATH } from '@/domain/copy/preview'

const MESSAGE = 'payload-live-preview'
const TYPING_PAUSE_MS = 300

type Copy = Record<string, unknown>

/** Any other page refuses to be framed. The link to the other language leads here again. */
function stayInFrame(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a')
  if (link && !link.pathname.endsWith(COPY_PREVIEW_PATH)) event.preventDefault()
}

/** Hands the server what Payload's form says it holds, and turns to the page whose copy has just changed. */
export function FollowForm({ pages }: { pages: string[] }): null {
  const router = useRouter()
  const names = pages.join()

  useEffect(() => {
    let page = new URLSearchParams(location.search).get('pagina') ?? 'home'
    let last: Copy | undefined
    let pause: number | undefined
    let sending = Promise.resolve()

    async function draw(value: Copy): Promise<void> {
      const init = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ value }),
      }
      // With no network the picture stays as it is, until the next key.
      if (!(await fetch(`/api/payload-preferences/${COPY_DRAFT}`, init).catch(() => null))?.ok) return
      if (location.search === `?pagina=${page}`) router.refresh()
      else {
        // Next's own scrolling would move the form around the frame too.
        router.replace(`?pagina=${page}`, { scroll: false })
        scrollTo(0, 0)
      }
    }

    function hear({ origin, data }: MessageEvent<{ type?: string; data?: Copy } | null>): void {
      const copy = origin === location.origin && data?.type === MESSAGE && data.data
      if (!copy) return
      const changed = names
        .split(',')
        .find((name) => JSON.stringify(copy[name]) !== JSON.stringify(last?.[name]))
      if (!changed) return
      if (last) page = changed
      last = copy
      clearTimeout(pause)
      pause = window.setTimeout(() => {
        sending = sending.then(() => draw(copy))
      }, TYPING_PAUSE_MS)
    }

    const listening = new AbortController()
    addEventListener('message', hear, listening)
    addEventListener('click', stayInFrame, listening)
    window.parent.postMessage({ type: MESSAGE, ready: true }, location.origin)
    return () => {
      listening.abort()
      clearTimeout(pause)
    }
  }, [router, names])
  return null
}
