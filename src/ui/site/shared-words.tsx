'use client'

import { createContext, type ReactNode, use } from 'react'

import type { sharedTexts } from './texts'

type Words = Omit<typeof sharedTexts.es, 'noScript'>

const Shared = createContext<Words | null>(null)

/** Above every page: what forms, buttons and toasts say by themselves, in its language. */
export function SharedWords({ words, children }: { words: Words; children: ReactNode }): ReactNode {
  return <Shared value={words}>{children}</Shared>
}

export function useSharedWords(): Words {
  const words = use(Shared)
  if (!words) throw new Error('useSharedWords is for the site, whose layout gives the words')
  return words
}
