import { type ReactNode, useId } from 'react'

interface Titled {
  title: string
  actions?: ReactNode
  children?: ReactNode
}

export function PageHeader({ title, actions, children }: Titled): ReactNode {
  return (
    <header className="page-header">
      <div>
        <h1>{title}</h1>
        {children && <p className="muted">{children}</p>}
      </div>
      {actions && <div className="button-row">{actions}</div>}
    </header>
  )
}

export function Panel({ title, count, actions, children }: Titled & { count?: number }): ReactNode {
  const id = useId()
  return (
    <section className="panel" aria-labelledby={id}>
      <header className="panel__header">
        <h2 id={id}>{count === undefined ? title : `${title} (${String(count)})`}</h2>
        {actions}
      </header>
      {children}
    </section>
  )
}

interface FactsProps {
  rows: Record<string, ReactNode>
  className?: string
}

/** Names and values. A row whose value is `false` is left out. */
export function Facts({ rows, className = 'facts' }: FactsProps): ReactNode {
  return (
    <dl className={className}>
      {Object.entries(rows).map(
        ([name, value]) =>
          value !== false && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

export type Tone = 'quiet' | 'plain' | 'good' | 'waiting' | 'bad'

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge badge--${tone}`}>{children}</span>
}

interface TableProps {
  label: string
  /** Each heading and its look. One without a look is left out. */
  columns?: Record<string, 'text' | 'number' | 'unseen' | false | undefined>
  children: ReactNode
}

/** A table that scrolls by itself, also by keyboard, where the screen is too narrow for it. */
export function DataTable({ label, columns, children }: TableProps): ReactNode {
  const headings = Object.entries(columns ?? {}).filter(([, look]) => look)
  return (
    <div className="data-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        {columns && (
          <thead>
            <tr>
              {headings.map(([title, look]) => (
                <th key={title} scope="col" className={look === 'number' ? look : undefined}>
                  {look === 'unseen' ? <span className="sr-only">{title}</span> : title}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>{children}</tbody>
      </table>
    </div>
  )
}
