import type { ReactNode } from 'react'

import { Drawing } from './drawing'
import { type GarmentName, GARMENTS } from './garments'
import { type Colour, PALETTE } from './palette'

export interface Outfit {
  name: GarmentName
  colour: Colour
}

/** A garment inside a larger drawing. */
export function Garment({ name, colour, transform }: Outfit & { transform?: string }): ReactNode {
  return (
    <g transform={transform}>
      {GARMENTS[name].strokes(PALETTE[colour]).map((stroke, index) => (
        <path key={index} {...stroke} />
      ))}
    </g>
  )
}

/** A garment as a drawing of its own, centred in a square. */
export function LoneGarment({ className, ...outfit }: Outfit & { className?: string }): ReactNode {
  return (
    <Drawing viewBox="-65 -65 130 130" className={className}>
      <Garment {...outfit} transform={`translate(0 ${String(-GARMENTS[outfit.name].height / 2)})`} />
    </Drawing>
  )
}
