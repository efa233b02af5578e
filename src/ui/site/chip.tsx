import type { ReactNode } from 'react'

const TONES = {
  quiet: 'bg-sand text-ink',
  good: 'bg-sage-soft text-sage-deep',
  waiting: 'bg-honey-soft text-ink',
  bad: 'bg-terra-soft text-terra-deep',
}

export type ChipTone = keyof typeof TONES

export function Chip({ tone, children }: { tone: ChipTone; children: ReactNode }): ReactNode {
  return (
    <span className={`rounded-2xl px-3 py-1 text-sm leading-snug font-semibold ${TONES[tone]}`}>
      {children}
    </span>
  )
}
