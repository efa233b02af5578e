import type { ReactNode } from 'react'

import { Drawing, Ground } from './drawing'
import { Garment, type Outfit } from './garment'
import { PALETTE } from './palette'

interface Props {
  className?: string
}

function Hanger({ x, ...outfit }: Outfit & { x: number }): ReactNode {
  return (
    <g transform={`translate(${String(x)} 54) scale(.74)`}>
      <path d="M-24 4L0-10 24 4M0-10v-8c12-4 9-19 0-19q-7 0-8 7" />
      <Garment {...outfit} />
    </g>
  )
}

export function Rail({ className }: Props): ReactNode {
  return (
    <Drawing viewBox="0 0 200 200" className={className}>
      <Ground />
      <path d="M14 184V40q0-8 8-8h156q8 0 8 8v144M6 184h16M178 184h16" />
      <Hanger x={58} name="romper" colour="sky" />
      <Hanger x={143} name="jumper" colour="terra" />
      <Hanger x={104} name="dress" colour="honey" />
      <path d="M116 156h52l-5 28h-42z" fill={PALETTE.kraft} />
      <path d="M119 166h46M121 175h42" strokeWidth={1.5} />
      <path d="M122 156v-5q0-5 5-5h30q5 0 5 5v5z" fill={PALETTE.sage} />
    </Drawing>
  )
}

export function WashingMachine({ className }: Props): ReactNode {
  return (
    <Drawing viewBox="0 0 200 200" className={className}>
      <Ground />
      <rect x="56" y="44" width="58" height="14" rx="7" fill={PALETTE.terra} />
      <rect x="61" y="31" width="48" height="13" rx="6.5" fill={PALETTE.honey} />
      <rect x="42" y="58" width="116" height="126" rx="12" fill={PALETTE.paper} />
      <path d="M42 82h116M54 70h26" strokeWidth={2} />
      <circle cx="142" cy="70" r="5" fill={PALETTE.terra} strokeWidth={2} />
      <path d="M126 70h.1M116 70h.1" strokeWidth={4} />
      <circle cx="100" cy="132" r="41" fill={PALETTE.sand} />
      <circle cx="100" cy="132" r="33" fill={PALETTE.sky} />
      <Garment name="bodysuit" colour="sage" transform="translate(93 113) rotate(-20) scale(.45)" />
      <g fill={PALETTE.paper} strokeWidth={1.5}>
        <circle cx="140" cy="38" r="10" />
        <circle cx="162" cy="22" r="6" />
        <circle cx="172" cy="50" r="4" />
        <circle cx="28" cy="78" r="6" />
        <circle cx="22" cy="58" r="3.5" />
        <path d="M135 37q1-4 5-4" />
      </g>
    </Drawing>
  )
}

/** A pile of folded clothes with something growing out of it. */
export function GrowingPile({ className }: Props): ReactNode {
  return (
    <Drawing viewBox="0 0 200 200" className={className}>
      <Ground />
      <path d="M100 86q-3-24 4-44" />
      <path d="M100 66Q72 68 66 40q30-2 34 26zM103 48q0-30 32-32 2 30-32 32z" fill={PALETTE.sage} />
      <path d="M100 66L80 51M103 48l19-19" strokeWidth={1.5} />
      <rect x="32" y="158" width="136" height="26" rx="13" fill={PALETTE.terra} />
      <rect x="42" y="133" width="122" height="25" rx="12.5" fill={PALETTE.sky} />
      <rect x="38" y="109" width="116" height="24" rx="12" fill={PALETTE.honey} />
      <rect x="52" y="86" width="98" height="23" rx="11.5" fill={PALETTE.rose} />
      <path d="M168 171h-52M42 146h46M154 121h-44M52 98h34" strokeWidth={1.5} />
      <path
        d="M48 175l7-8 7 8 7-8 7 8 7-8 7 8 7-8 7 8M104 139v13M118 139v13M132 139v13M146 139v13"
        stroke={PALETTE.paper}
      />
      <path d="M54 121h.1M68 121h.1M82 121h.1M96 121h.1" stroke={PALETTE.paper} strokeWidth={5} />
      <path d="M112 98h.1M124 98h.1M136 98h.1" strokeWidth={4} />
    </Drawing>
  )
}

export function ShopFront({ className }: Props): ReactNode {
  return (
    <Drawing viewBox="0 0 200 200" className={className}>
      <Ground />
      <path d="M24 184V30h152v154z" fill={PALETTE.paper} />
      <rect x="18" y="22" width="164" height="12" rx="4" fill={PALETTE.kraft} />
      <rect x="36" y="92" width="76" height="66" rx="4" fill={PALETTE.sky} />
      <path d="M36 103h76M32 164h84" strokeWidth={1.5} />
      <Garment name="dress" colour="honey" transform="translate(56 104) scale(.38)" />
      <Garment name="dungarees" colour="terra" transform="translate(93 104) scale(.38)" />
      <path d="M126 184v-74a19 19 0 0 1 38 0v74z" fill={PALETTE.sage} />
      <path d="M134 132v-21a11 11 0 0 1 22 0v21z" fill={PALETTE.paper} strokeWidth={2} />
      <path d="M135 146h.1" strokeWidth={5} />
      {[0, 1, 2, 3, 4, 5, 6].map((stripe) => (
        <path
          key={stripe}
          d={`M${String(23 + stripe * 22)} 46h22L${String(37.5 + stripe * 25)} 72a12.5 11 0 0 1-25 0z`}
          fill={stripe % 2 ? PALETTE.paper : PALETTE.terra}
          strokeWidth={2}
        />
      ))}
    </Drawing>
  )
}
