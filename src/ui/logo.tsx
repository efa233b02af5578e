import type { ReactNode } from 'react'

import { LoneGarment } from './illustrations/garment'

export interface Logo {
  src: string
  /** Its width over its height. */
  ratio: number
  /** It then stands for the name too. */
  spellsName: boolean
}

interface Props {
  name: string
  logo: Logo | null
  /** Gives the picture its height. */
  className?: string
  /** The name, as it is written beside the picture. */
  children: ReactNode
}

/** The owner's logo, or else our drawing. Photos are stored on white, which takes the colour of the page. */
export function ShopMark({ name, logo, className, children }: Props): ReactNode {
  return (
    <>
      {logo ? (
        <img
          src={logo.src}
          alt={logo.spellsName ? name : ''}
          className={className}
          style={{ aspectRatio: logo.ratio, minWidth: 0, objectFit: 'contain', mixBlendMode: 'multiply' }}
        />
      ) : (
        <LoneGarment name="bodysuit" colour="terra" className={className} />
      )}
      {!logo?.spellsName && children}
    </>
  )
}
