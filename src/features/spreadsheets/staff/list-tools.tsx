import { can } from '@access/permissions'
import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'

import { Button } from '@/ui/admin/button'

import { downloadPath, type ImportKind, importScreenPath } from '../kinds'
import { DownloadLink } from './download-link'

/** Above a generated list. */
export function SpreadsheetTools({ kind, user }: ServerProps & { kind: ImportKind }): ReactNode {
  if (!can(user, 'manageData')) return null
  return (
    <div className="button-row spreadsheet-tools">
      <Button to={importScreenPath(kind)}>Importar CSV</Button>
      <DownloadLink href={downloadPath(kind, 'export', 'csv')}>Exportar CSV</DownloadLink>
    </div>
  )
}
