import { type ReactNode, useRef } from 'react'

import { InputField } from '@/ui/field'

interface NextPrice {
  field: ReactNode
  /** What was typed, if anything. It empties the field at once, so that a fast second scan does not get it too. */
  take: () => string | undefined
}

export function useNextPrice(): NextPrice {
  const input = useRef<HTMLInputElement>(null)
  return {
    field: (
      <InputField
        ref={input}
        label="Otro precio para la siguiente"
        inputMode="decimal"
        autoComplete="off"
        placeholder="0,00"
        maxLength={20}
      />
    ),
    take() {
      const typed = input.current?.value.trim()
      if (input.current) input.current.value = ''
      return typed === '' ? undefined : typed
    },
  }
}
