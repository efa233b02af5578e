import type { ReactNode } from 'react'

import { isInStock } from '@/domain/garment/garment'
import { garmentName } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { StateBadge } from '@/features/garments/staff/state-badge'
import { Badge } from '@/ui/admin/layout'

import { DraftPhoto } from './draft-photo'
import type { ShownDraft } from './use-drafts'

function Status({ draft: { garment, photo, upload } }: { draft: ShownDraft }): ReactNode {
  if (!isInStock(garment)) return <StateBadge state={garment.state} />
  if (upload?.fault) return <Badge tone="bad">Repite la foto</Badge>
  return !photo && !upload && <Badge tone="waiting">Foto en camino</Badge>
}

/** The latest first, where a glance checks the photo that was just taken. */
export function DraftGrid({
  drafts,
  onPick,
}: {
  drafts: ShownDraft[]
  onPick: (garment: GarmentView) => void
}): ReactNode {
  return (
    <ul className="plain-list draft-grid">
      {drafts.toReversed().map((draft) => (
        <li key={draft.garment.id}>
          <button
            type="button"
            onClick={() => {
              onPick(draft.garment)
            }}
          >
            <DraftPhoto draft={draft} />
            <strong>{garmentName(draft.garment)}</strong>
            <small className="muted">{draft.garment.size}</small>
            <span className="sr-only">{garmentNumber(draft.garment.id)}</span>
            <Status draft={draft} />
          </button>
        </li>
      ))}
    </ul>
  )
}
