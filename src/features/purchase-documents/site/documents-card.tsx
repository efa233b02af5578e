import { FileDown } from 'lucide-react'
import type { ReactNode } from 'react'

import { useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { Card } from '@/ui/site/card'
import { Chip } from '@/ui/site/chip'

import { documentPath } from '../paths'
import type { DocumentLink } from '../queries/list-documents'
import { documentTexts } from '../texts/texts'

export function DocumentsCard({ documents }: { documents: DocumentLink[] }): ReactNode {
  const words = useTexts(documentTexts).card
  if (documents.length === 0) return null
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.lead}</p>
      <ul>
        {documents.toReversed().map(({ id, name, voided }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3">
            <SiteLink
              href={documentPath(id)}
              target="_blank"
              rel="noreferrer"
              className="link flex min-h-11 items-center gap-2"
            >
              <FileDown size={18} aria-hidden />
              {words.open({ name })}
            </SiteLink>
            {voided && <Chip tone="quiet">{words.voided}</Chip>}
          </li>
        ))}
      </ul>
    </Card>
  )
}
