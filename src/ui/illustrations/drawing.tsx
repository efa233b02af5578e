import type { ReactNode } from 'react'

/** Literal colours, so that a drawing looks the same outside the site's stylesheet. */
export const PALETTE = {
  ink: '#27362f',
  paper: '#fffdf8',
  sand: '#f0e6d4',
  kraft: '#e2c398',
  sage: '#a9bfa3',
  terra: '#d98a68',
  honey: '#ecc574',
  sky: '#b4cdd4',
}

/** The one hand that every illustration is drawn in: a round ink line over flat colour. */
export function Drawing({
  viewBox,
  className,
  children,
}: {
  viewBox: string
  className?: string
  children: ReactNode
}): ReactNode {
  return (
    <svg
      viewBox={viewBox}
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
