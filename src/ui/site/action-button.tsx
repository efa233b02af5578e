'use client'
import type { ReactNode } from 'react'
import type { Result } from '@/domain/result'
import { useAction } from './use-action'

interface Props {
  action: () => Promise<Result<unknown>>
  /** What the toast says when it works. */
  done: string
  className?: string
  children: ReactNode
}

export function ActionButton({
  action,
  done,
  className = 'button button--quiet',
  children,
}: Props): ReactNode {
  const [busy, run] = useAction()
  return (
    <button
      type="button"
      className={className}
      disabled={busy}
      onClick={() => {
        run(action, done)
      }}
    >
      {children}
    </button>
  )
}
