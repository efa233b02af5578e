import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'

import { TabLink } from '@/ui/admin/tab-link'

import { documentPath } from '../paths'
import type { DocumentLink } from '../queries/list-documents'

/** For staff: the document of one payment, among those that were read for the screen. */
export function DocumentButton({ payment, among }: { payment: number; among: DocumentLink[] }): ReactNode {
  const document = among.find((each) => each.payment === payment)
  if (!document) return <span className="muted">Sin documento</span>
  return (
    <TabLink href={documentPath(document.id)} aria-label={`Documento de compra ${document.name}`}>
      <FileText size={18} aria-hidden /> {document.name}
    </TabLink>
  )
}
