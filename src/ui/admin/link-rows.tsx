import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'

interface Row {
  name: string
  detail: string
  path: string
  icon?: ReactNode
}

/** A list in which the whole of each row leads somewhere. */
export function LinkRows({ rows }: { rows: Row[] }): ReactNode {
  return (
    <ul className="work-rows link-rows">
      {rows.map(({ name, detail, path, icon }) => (
        <li key={path} className="row-link">
          {icon}
          <p>
            <Link href={path} prefetch={false}>
              {name}
            </Link>
            <small className="muted">{detail}</small>
          </p>
        </li>
      ))}
    </ul>
  )
}
