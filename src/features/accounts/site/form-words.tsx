'use client'

import { createContext, type ReactNode, use } from 'react'

import type { formTexts } from '../texts/forms'

type Words = typeof formTexts.es

const Given = createContext<Words | null>(null)

/** Around the account's forms, whose inputs lie too deep to be handed their labels one by one. */
export function FormWords({ words, children }: { words: Words; children: ReactNode }): ReactNode {
  return <Given value={words}>{children}</Given>
}

export function useFormWords(): Words {
  const words = use(Given)
  if (!words) throw new Error('A form of the account needs FormWords around it')
  return words
}
