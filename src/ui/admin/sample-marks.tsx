import type { ReactNode } from 'react'

import { Badge } from './layout'

export function SampleBadge({ of: { sample } }: { of: { sample: boolean } }): ReactNode {
  return sample && <Badge tone="waiting">De ejemplo</Badge>
}

export function SampleNote({ exception }: { exception?: string }): ReactNode {
  return (
    <p className="notice sample-note">
      Es de ejemplo y se borrará con los datos de ejemplo. Si guardas algún cambio, pasa a ser tuyo y se
      queda. {exception}
    </p>
  )
}
