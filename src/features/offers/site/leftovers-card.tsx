'use client'

import { Recycle, ShoppingBag } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import type { Day } from '@/domain/days'
import { Card } from '@/ui/site/card'
import { useAction } from '@/ui/site/use-action'

import type { LeftoversView, Target } from '../queries/view'
import { texts } from '../texts/es'
import { chooseLeftoversAction } from './actions'
import { OptionButton } from './option-button'

const words = texts.leftovers
const ICONS = { recoger: ShoppingBag, reciclar: Recycle }

interface Props {
  target: Target
  leftovers: LeftoversView
  today: Day
}

function Choice({ target, leftovers: { shelf, choice, collectBy }, today }: Props): ReactNode {
  const [busy, run] = useAction()
  const [changing, setChanging] = useState(false)
  const deadline =
    collectBy && choice !== 'reciclar' ? words[collectBy < today ? 'late' : 'deadline'](collectBy) : ''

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

export function LeftoversCard(props: Props): ReactNode {
  const { shelf, wholeBag, counted, returnedCount, recycledCount } = props.leftovers
  const known = (count: number): number | null => (counted ? count : null)
  const story = [
    shelf > 0 && words.waiting(known(shelf)),
    returnedCount > 0 && words.returned(known(returnedCount)),
    recycledCount > 0 && words.recycled(known(recycledCount)),
  ]

  return (
    <Card title={wholeBag ? words.wholeBagTitle : words.title}>
      <p className="text-ink-soft">{story.filter(Boolean).join(' ')}</p>
      {shelf > 0 && <Choice {...props} />}
    </Card>
  )
}
