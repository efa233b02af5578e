import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

interface Props {
  icon: LucideIcon
  label: string
  detail: string
  chosen: boolean
  disabled: boolean
  onChoose: () => void
}

export function OptionButton({ icon: Icon, label, detail, chosen, disabled, onChoose }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={chosen}
      disabled={disabled}
      onClick={onChoose}
      className="border-ink/25 enabled:hover:border-sage-deep aria-pressed:border-sage-deep aria-pressed:bg-sage-soft aria-pressed:ring-sage-deep flex items-center gap-4 rounded-2xl border bg-white p-4 text-left leading-snug transition-colors enabled:cursor-pointer disabled:border-dashed disabled:bg-transparent aria-pressed:ring-1"
    >
      <Icon size={26} strokeWidth={1.75} aria-hidden className="text-sage-deep shrink-0" />
      <span>
        <span className="block font-semibold">{label}</span>
        <span className="text-ink-soft text-sm">{detail}</span>
      </span>
    </button>
  )
}
