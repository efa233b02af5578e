import type { ReactNode } from 'react'

import { Drawing, Ground } from './drawing'
import { Garment } from './garment'
import { PALETTE } from './palette'
import { Tag } from './tag'

export function Bag({ className }: { className?: string }): ReactNode {
  return (
    <Drawing viewBox="0 0 200 200" className={className}>
      <Ground />
      <Garment name="dungarees" colour="terra" transform="translate(134 24) rotate(13) scale(.85)" />
      <Garment name="bodysuit" colour="sage" transform="translate(66 40) rotate(-14) scale(.85)" />
      <path d="M44 96h112l6 82a6 6 0 0 1-6 6H44a6 6 0 0 1-6-6z" fill={PALETTE.kraft} />
      <path d="M76 112c0 32 48 32 48 0" />
      <path d="M76 112h.1M124 112h.1" strokeWidth={7} />
      <path d="M120 126l10 12" strokeWidth={1.5} />
      <Tag transform="translate(130 138) rotate(-24) scale(.85)" />
    </Drawing>
  )
}
