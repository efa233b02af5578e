'use client'

import type { MouseEvent, ReactNode } from 'react'

/** A link to a photo of the strip. With JavaScript it only scrolls, so that Back still leaves the page. */
export function ThumbnailLink({ photoId, children }: { photoId: string; children: ReactNode }): ReactNode {
  function show(event: MouseEvent): void {
    event.preventDefault()
    document.getElementById(photoId)?.scrollIntoView({ block: 'nearest', inline: 'center' })
  }
  return (
    <a
      href={`#${photoId}`}
      className="bg-sand relative aspect-[4/5] w-16 overflow-hidden rounded-xl"
      onClick={show}
    >
      {children}
    </a>
  )
}
