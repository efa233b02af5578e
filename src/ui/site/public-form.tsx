'use client'

import { MailCheck } from 'lucide-react'
import { type ReactNode, useActionState, useState } from 'react'

import type { FormAnswer } from '@/domain/result'

import { ActionForm } from './action-form'

interface Thanks {
  title: string
  text: string
}

interface Props {
  action: (previous: unknown, form: FormData) => Promise<FormAnswer>
  /** The id of what the page scrolls to when it comes back with the answer. No two forms of a page share one. */
  anchor: string
  /** Takes the form's place once it is sent. */
  thanks?: Thanks
  className?: string
  children: ReactNode
}

function asPosted(values: Record<string, string>): FormData {
  const form = new FormData()
  for (const [name, value] of Object.entries(values)) form.set(name, value)
  return form
}

function takeFocus(note: HTMLElement | null): void {
  note?.focus()
}

function Sent({ title, text }: Thanks): ReactNode {
  return (
    <div
      role="status"
      tabIndex={-1}
      ref={takeFocus}
      className="bg-sage-soft grid justify-items-center gap-2 rounded-3xl px-6 py-12 text-center outline-none"
    >
      <MailCheck size={44} strokeWidth={1.5} aria-hidden className="text-sage-deep" />
      <p className="font-display text-2xl">{title}</p>
      <p>{text}</p>
    </div>
  )
}

/** An `ActionForm` that also works without JavaScript: the browser posts it, and the page is drawn again with the answer. */
export function PublicForm({ action, anchor, thanks, ...form }: Props): ReactNode {
  const [answer, post] = useActionState(action, null, `#${anchor}`)
  const [sent, setSent] = useState(answer?.result.ok ?? false)
  if (sent && thanks) return <Sent {...thanks} />
  return (
    <ActionForm
      action={async (values) => (await action(null, asPosted(values))).result}
      withoutScript={{ post, answer }}
      onDone={() => {
        setSent(true)
      }}
      {...form}
    />
  )
}
