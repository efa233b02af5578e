'use client'

import { type ComponentProps, type ReactNode, useState } from 'react'

type Props = ComponentProps<'img'> & { src: string; alt: string; fallback: ReactNode }

/** An image that may have gone, as one on another site can, and what is drawn when it has. */
export function FallibleImage({ fallback, alt, ...image }: Props): ReactNode {
  const [dead, setDead] = useState<string>()
  const giveUp = (): void => {
    setDead(image.src)
  }
  // It may have failed before the page's scripts were listening.
  const checkIfSettled = (element: HTMLImageElement | null): void => {
    if (element?.complete) element.decode().catch(giveUp)
  }
  return dead === image.src ? fallback : <img {...image} alt={alt} ref={checkIfSettled} onError={giveUp} />
}
