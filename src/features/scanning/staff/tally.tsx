import type { ReactNode } from 'react'

interface Props {
  title: string
  /** Undefined until the server has answered. */
  figure: string | undefined
  words: string | undefined
  failed: boolean
  /** It stands out, because scanning on without noticing would be a mistake. */
  unusual?: boolean
  children?: ReactNode
}

/** What the server has, from every device. */
export function Tally({ title, figure, words, failed, unusual, children }: Props): ReactNode {
  return (
    <section className={unusual ? 'spread tally tally--unusual' : 'spread tally'} aria-label={title}>
      <div>
        <h2>
          {title} {failed && <span className="field__error">sin actualizar</span>}
        </h2>
        <p className="big-amount">
          <strong>{figure ?? '…'}</strong> {words}
        </p>
      </div>
      <div className="button-row">{children}</div>
    </section>
  )
}
