import type { ReactNode } from 'react'

import { Drawing } from './drawing'
import { Garment, type Outfit } from './garment'
import { GARMENTS } from './garments'
import { PALETTE } from './palette'

/** A sagging line with garments pegged along it, each at its `x`. */
function Washing({
  width,
  sag,
  items,
}: {
  width: number
  sag: number
  items: (Outfit & { x: number })[]
}): ReactNode {
  return (
    <>
      <path d={`M0 14q${String(width / 2)} ${String(sag * 2)} ${String(width)} 0`} strokeWidth={2} />
      {items.map(({ x, ...outfit }, index) => {
        const along = x / width
        const y = 14 + 4 * sag * along * (1 - along)
        const tilt = (Math.atan((4 * sag * (1 - 2 * along)) / width) * 180) / Math.PI
        const { pegs } = GARMENTS[outfit.name]
        return (
          <g key={x} transform={`translate(${String(x)} ${y.toFixed(1)}) rotate(${tilt.toFixed(1)})`}>
            <g className="sway" style={{ animationDelay: `${String(index * 90)}ms` }}>
              <Garment {...outfit} />
            </g>
            {[-pegs, pegs].map((at) => (
              <rect
                key={at}
                x={at - 3}
                y={-9}
                width={6}
                height={18}
                rx={2}
                fill={PALETTE.kraft}
                strokeWidth={2}
              />
            ))}
          </g>
        )
      })}
    </>
  )
}

export function ClothesLine({ className }: { className?: string }): ReactNode {
  return (
    <Drawing viewBox="0 0 400 160" className={className}>
      <Washing
        width={400}
        sag={22}
        items={[
          { x: 84, name: 'bodysuit', colour: 'sage' },
          { x: 200, name: 'dungarees', colour: 'terra' },
          { x: 316, name: 'dress', colour: 'honey' },
        ]}
      />
    </Drawing>
  )
}

/** As wide as the screen. A narrow one shows its middle. */
export function LongClothesLine({ className }: { className?: string }): ReactNode {
  return (
    <Drawing viewBox="0 0 1000 185" cropped className={className}>
      <Washing
        width={1000}
        sag={46}
        items={[
          { x: 72, name: 'trousers', colour: 'honey' },
          { x: 160, name: 'socks', colour: 'terra' },
          { x: 262, name: 'romper', colour: 'sky' },
          { x: 392, name: 'bodysuit', colour: 'sage' },
          { x: 500, name: 'dungarees', colour: 'terra' },
          { x: 606, name: 'dress', colour: 'honey' },
          { x: 738, name: 'cardigan', colour: 'rose' },
          { x: 838, name: 'socks', colour: 'sky' },
          { x: 932, name: 'jumper', colour: 'sage' },
        ]}
      />
    </Drawing>
  )
}
