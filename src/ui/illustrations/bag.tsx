import type { ReactNode } from 'react'

import { Drawing, PALETTE } from './drawing'

export function Bag({ className }: { className?: string }): ReactNode {
  return (
    <Drawing viewBox="0 0 200 200" className={className}>
      <ellipse cx="100" cy="184" rx="72" ry="8" fill={PALETTE.sand} stroke="none" />
      <path d="M52 80c-4-16 0-30 12-36l30 10 4 26z" fill={PALETTE.sage} />
      <path d="M60 58l32 9M55 70l38 8" stroke={PALETTE.paper} />
      <path d="M100 80c-2-20 6-34 22-38 16 2 28 16 26 38z" fill={PALETTE.terra} />
      <path d="M114 60h.1M130 56h.1M124 70h.1M139 68h.1" stroke={PALETTE.paper} strokeWidth={5} />
      <path d="M42 80h116l6 96a6 6 0 0 1-6 6H42a6 6 0 0 1-6-6z" fill={PALETTE.kraft} />
      <path d="M74 98c0 34 52 34 52 0" />
      <path d="M74 98h.1M126 98h.1" strokeWidth={7} />
      <path d="M120 114l10 16" strokeWidth={1.5} />
      <path d="M126 126l16-1 16 26-22 13-16-26z" fill={PALETTE.paper} />
      <path
        d="M141 153c-9-3-11-10-6-12 3-1 4 1 4 1s1-3 4-3c5 1 4 8-2 14z"
        fill={PALETTE.terra}
        strokeWidth={1.5}
      />
    </Drawing>
  )
}
