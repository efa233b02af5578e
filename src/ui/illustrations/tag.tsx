import type { ReactNode } from 'react'

import { Drawing } from './drawing'
import { Garment } from './garment'
import { PALETTE } from './palette'

/** The shop's swing tag, with its hole at the origin. */
export function Tag({ transform, children }: { transform: string; children?: ReactNode }): ReactNode {
  return (
    <g transform={transform}>
      <path d="M-7-7h14l9 11v32a3 3 0 0 1-3 3h-26a3 3 0 0 1-3-3v-32z" fill={PALETTE.paper} strokeWidth={2} />
      <path d="M0 0h.1" strokeWidth={4} />
      {children ?? (
        <path
          d="M0 30c-12-8-10-17-4-17q3 0 4 4 1-4 4-4c6 0 8 9-4 17z"
          fill={PALETTE.terra}
          strokeWidth={1.5}
        />
      )}
    </g>
  )
}

export function TaggedCardigan({ className }: { className?: string }): ReactNode {
  return (
    <Drawing viewBox="0 0 200 200" className={className}>
      <path d="M92 44v-9c12-4 10-18 0-18q-7 0-8 7" />
      <Garment name="cardigan" colour="terra" transform="translate(92 44) scale(1.35)" />
      <path d="M92 89q28 2 42 28" strokeWidth={1.5} />
      <Tag transform="translate(134 117) rotate(-22) scale(1.4)">
        <path d="M7 11L-7 31" stroke={PALETTE.terra} />
        <circle cx="-6" cy="15" r="3" stroke={PALETTE.terra} />
        <circle cx="6" cy="27" r="3" stroke={PALETTE.terra} />
      </Tag>
    </Drawing>
  )
}
