'use client'

import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

import { Button } from './button'

export function LoadError({ message, onRetry }: { message: string; onRetry?: () => void }): ReactNode {
  const router = useRouter()
  return (
    <div className="empty" role="alert">
      <p>{message}</p>
      <Button
        onClick={() => {
          if (onRetry) onRetry()
          else router.refresh()
        }}
      >
        Reintentar
      </Button>
    </div>
  )
}
