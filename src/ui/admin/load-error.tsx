'use client'

import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'

import { Button } from './button'

export function LoadError({ message }: { message: string }): ReactNode {
  const router = useRouter()
  return (
    <div className="empty" role="alert">
      <p>{message}</p>
      <Button
        onClick={() => {
          router.refresh()
        }}
      >
        Reintentar
      </Button>
    </div>
  )
}
