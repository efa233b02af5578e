import type { ReactNode } from 'react'

import { Drawing, PALETTE } from './drawing'

function Peg({ x }: { x: number }): ReactNode {
  return <rect x={x - 3} y={-9} width={6} height={18} rx={2} fill={PALETTE.kraft} strokeWidth={2} />
}

export function ClothesLine({ className }: { className?: string }): ReactNode {
  return (
    <Drawing viewBox="0 0 400 160" className={className}>
      <path d="M4 14q196 44 392 0" strokeWidth={2} />
      <g transform="translate(84 28) rotate(7)">
        <path
          d="M-14 0q14 14 28 0l16 2 22 22-14 14-10-8v42q-16 4-18 24h-20q-2-20-18-24v-42l-10 8-14-14 22-22z"
          fill={PALETTE.sage}
        />
        <path d="M-26 42h52M-26 54h52M-26 66h52" stroke={PALETTE.paper} />
        <path d="M-5 90h.1M5 90h.1" strokeWidth={3.5} />
        <Peg x={-22} />
        <Peg x={22} />
      </g>
      <g transform="translate(200 36)">
        <path d="M-22 0h8v22h28v-22h8v44l12 8 4 58h-30l-8-34-8 34h-30l4-58 12-8z" fill={PALETTE.terra} />
        <path d="M-10 36h20v10q-10 10-20 0zM-37 100h26M11 100h26" strokeWidth={2} />
        <path d="M-17 27h.1M17 27h.1" stroke={PALETTE.paper} strokeWidth={5} />
        <Peg x={-18} />
        <Peg x={18} />
      </g>
      <g transform="translate(316 28) rotate(-7)">
        <path
          d="M-12 0q12 14 24 0l14 1q0 16 4 24l-6 10 22 56q-46 16-92 0l22-56-6-10q4-8 4-24z"
          fill={PALETTE.honey}
        />
        <path d="M-24 35q24 7 48 0" strokeWidth={2} />
        <path
          d="M-14 54h.1M12 56h.1M-26 78h.1M0 74h.1M25 80h.1M-8 88h.1"
          stroke={PALETTE.paper}
          strokeWidth={5}
        />
        <Peg x={-19} />
        <Peg x={19} />
      </g>
    </Drawing>
  )
}
