import type { ReactNode } from 'react'

export interface PictureSource {
  src: string
  srcSet?: string
}

interface Props {
  source: PictureSource
  alt: string
  /** How wide it is shown, so that the browser can pick a file. */
  sizes: string
  /** Seen without scrolling. */
  eager?: boolean
  className?: string
}

/** Fills a box that its parent has already sized, so nothing moves when it arrives. */
export function Picture({ source, alt, sizes, eager, className = 'object-cover' }: Props): ReactNode {
  return (
    <img
      {...source}
      alt={alt}
      sizes={source.srcSet && sizes}
      loading={eager ? 'eager' : 'lazy'}
      fetchPriority={eager ? 'high' : undefined}
      decoding="async"
      referrerPolicy="no-referrer"
      className={`absolute inset-0 size-full ${className}`}
    />
  )
}
