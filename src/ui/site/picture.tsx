import type { ReactNode } from 'react'

import { FallibleImage } from '../fallible-image'
import { LoneGarment } from '../illustrations/garment'

export interface PictureSource {
  src: string
  srcSet?: string
  /** The lightest copy. */
  preview?: string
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

/**
 * The last of `sizes` is the phone's. A screen of three pixels to the point is given under two: that
 * looks the same in the hand, and weighs a third.
 */
function atPhoneDensity(sizes: string): string {
  return sizes.replace(/[^ ]+$/, '(min-resolution: 2.5dppx) calc($& * 0.6), $&')
}

/** A plain outline that promises nothing. */
export function NoPicture(): ReactNode {
  return <LoneGarment name="bodysuit" colour="paper" className="absolute inset-0 m-auto w-1/2 opacity-40" />
}

/**
 * Fills a box that its parent has already sized, so nothing moves when it arrives. An eager one shows its
 * lightest copy first, which a list has often fetched already, and the sharp one comes over it.
 */
export function Picture({ source, alt, sizes, eager, className = 'object-cover' }: Props): ReactNode {
  const { src, srcSet, preview } = source
  const common = {
    decoding: 'async',
    referrerPolicy: 'no-referrer',
    className: `absolute inset-0 size-full ${className}`,
  } as const
  const atOnce = eager && !preview
  const image = {
    ...common,
    src,
    loading: atOnce ? 'eager' : 'lazy',
    fetchPriority: atOnce ? 'high' : undefined,
  } as const
  // Only the shop's own photos come in sizes.
  if (!srcSet) return <FallibleImage {...image} alt={alt} fallback={<NoPicture />} />
  return (
    <>
      {eager && preview && <img {...common} src={preview} alt="" fetchPriority="high" />}
      <img {...image} srcSet={srcSet} sizes={atPhoneDensity(sizes)} alt={alt} />
    </>
  )
}
