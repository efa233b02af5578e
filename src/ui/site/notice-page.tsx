import type { ReactNode } from 'react'

import { Bag } from '../illustrations/bag'

/** A page with one thing to say: not found, or something broke. */
export function NoticePage({
  title,
  text,
  children,
}: {
  title: string
  text: string
  children: ReactNode
}): ReactNode {
  return (
    <div className="page grid max-w-xl justify-items-center gap-5 py-16 text-center">
      <Bag className="w-40" />
      <h1 className="text-4xl">{title}</h1>
      <p className="text-ink-soft text-lg">{text}</p>
      <div className="flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  )
}
