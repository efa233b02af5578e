'use client'

import { Button as PayloadButton } from '@payloadcms/ui'
import type { ReactNode } from 'react'

import { useHydrated } from '../use-hydrated'

interface Props {
  children: ReactNode
  look?: 'primary' | 'secondary' | 'danger'
  /** Makes it a link. */
  to?: string
  type?: 'submit'
  disabled?: boolean
  label?: string
  onClick?: () => void
}

/** Payload's button at a size for fingers. It is off until the page can answer it. */
export function Button({ look = 'secondary', to, disabled, label, ...props }: Props): ReactNode {
  const hydrated = useHydrated()
  return (
    <PayloadButton
      {...props}
      {...(to ? { el: 'link', to } : { disabled: disabled === true || !hydrated })}
      aria-label={label}
      buttonStyle={look === 'primary' ? 'primary' : 'secondary'}
      className={`touch-button touch-button--${look}`}
      margin={false}
      size="large"
    />
  )
}
