import type { ReactNode } from 'react'

import { useTexts } from '@/features/website/site/current-locale'
import { ClothesLine } from '@/ui/illustrations/clothes-line'

import { formTexts } from '../texts/forms'
import { FormWords } from './form-words'

export function AuthCard({
  title,
  lead,
  children,
}: {
  title: string
  lead?: string
  children: ReactNode
}): ReactNode {
  return (
    <div className="page grid max-w-lg gap-6 pt-4 pb-16 sm:pt-8">
      <ClothesLine className="mx-auto w-64 sm:w-80" />
      <header className="grid gap-2 text-center">
        <h1 className="text-4xl">{title}</h1>
        {lead && <p className="text-ink-soft">{lead}</p>}
      </header>
      <div className="card grid gap-5">
        <FormWords words={useTexts(formTexts)}>{children}</FormWords>
      </div>
    </div>
  )
}
