import type { ReactNode } from 'react'

import { PALETTE } from './palette'

interface Props {
  viewBox: string
  /** Fills its box and loses its sides, instead of shrinking to fit. */
  cropped?: boolean
  className?: string
  children: ReactNode
}

/** The one hand that every illustration is drawn in: a round ink line over flat colour. */
export function Drawing({ viewBox, cropped, className, children }: Props): ReactNode {
  return (
    <svg
      viewBox={viewBox}
      preserveAspectRatio={cropped ? 'xMidYMin slice' : undefined}
      className={className}
      aria-hidden
      fill="none"
      stroke={PALETTE.ink}
      strokeWidth={2.5}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {children}
    </svg>
  )
}

/** The shadow under whatever stands in a 200 by 200 drawing. */
export function Ground(): ReactNode {
  return <ellipse cx="100" cy="185" rx="92" ry="7" fill={PALETTE.ink} opacity={0.08} stroke="none" />
}
