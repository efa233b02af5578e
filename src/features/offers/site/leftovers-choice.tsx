'use client'

import { Recycle, ShoppingBag } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { useAction } from '@/ui/site/use-action'

import type { LeftoversView, Target } from '../queries/view'
import type { OfferTexts } from '../texts/texts'
import { chooseLeftoversAction } from './actions'
import { OptionButton } from './option-button'

const ICONS = { recoger: ShoppingBag, reciclar: Recycle }

interface Props {
  target: Target
  leftovers: LeftoversView
  deadline: string
  words: OfferTexts['leftovers']['buttons']
}

export function LeftoversChoice({ target, leftovers: { shelf, choice }, deadline, words }: Props): ReactNode {
  const [busy, run] = useAction()
  const [changing, setChanging] = useState(false)

  if (choice !== 'sin_decidir' && !changing) {
    return (
      <>
        <p className="bg-sage-soft rounded-xl px-4 py-3">
          {words.chosen[choice]} {deadline}
        </p>
        <button
          type="button"
          className="link min-h-11 cursor-pointer justify-self-start"
          disabled={busy}
          onClick={() => {
            setChanging(true)
          }}
        >
          {words.change}
        </button>
      </>
    )
  }

  return (
    <>
      <div role="group" aria-label={words.question} className="grid gap-3 sm:grid-cols-2">
        {(['recoger', 'reciclar'] as const).map((option) => (
          <OptionButton
            key={option}
            icon={ICONS[option]}
            {...words.options[option]}
            chosen={option === choice}
            disabled={busy}
            onChoose={() => {
              setChanging(false)
              run(() => chooseLeftoversAction({ ...target, shelf, choice: option }), words.saved[option])
            }}
          />
        ))}
      </div>
      {deadline && <p className="text-ink-soft text-sm">{deadline}</p>}
    </>
  )
}
