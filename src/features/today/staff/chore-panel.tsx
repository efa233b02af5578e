import type { ReactNode } from 'react'

import type { ChoreList } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'

export function ChorePanel({ list, children }: { list: ChoreList; children?: ReactNode }): ReactNode {
  const { title, count, chores } = list
  return (
    <Panel title={title} count={count}>
      <ul className="work-rows">
        {chores.map(({ key, name, detail, step }) => (
          <li key={key}>
            <p>
              <strong>{name}</strong>
              <small className="muted">{detail}</small>
            </p>
            {step && <Button to={step.path}>{step.label}</Button>}
          </li>
        ))}
      </ul>
      {children}
    </Panel>
  )
}
