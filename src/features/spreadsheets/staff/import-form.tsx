'use client'

import { FileUp } from 'lucide-react'
import type { ReactNode } from 'react'

import { formatNumber } from '@/domain/money'
import { Button } from '@/ui/admin/button'
import { Panel } from '@/ui/admin/layout'
import { Tick } from '@/ui/admin/tick'
import { useHydrated } from '@/ui/use-hydrated'

import { type ImportKind, KIND_NAMES } from '../kinds'
import { changeCount, progressText, type Report } from '../report'
import { ReportView } from './report-view'
import { useImport } from './use-import'

function conclusion(report: Report): string {
  if (report.applied) return 'Importación hecha.'
  if (report.problemCount > 0)
    return 'Con errores no se importa nada. Corrígelos en el archivo y elígelo de nuevo.'
  return changeCount(report) > 0 ? 'Todavía no se ha guardado nada.' : 'No hay nada que cambiar.'
}

export function ImportForm({ kind }: { kind: ImportKind }): ReactNode {
  const { file, working, progress, report, error, choose, setOverwrite, apply } = useImport(kind)
  const hydrated = useHydrated()
  const { title, slug } = KIND_NAMES[kind]
  const toImport = report && !report.applied && report.problemCount === 0 ? changeCount(report) : 0

  return (
    <>
      <label className="file-target file-drop">
        <FileUp aria-hidden />
        <strong>{file?.name ?? 'Elige un archivo CSV, XLSX, XLS u ODS'}</strong>
        <span className="muted">
          {file ? 'Pulsa para elegir otro archivo' : 'O suéltalo aquí. Hasta 10 MB y 25.000 filas'}
        </span>
        <input
          type="file"
          aria-label={`Archivo de ${title.toLowerCase()}`}
          accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
          disabled={working === true || !hydrated}
          onChange={({ target }) => {
            const chosen = target.files?.[0]
            if (chosen) void choose(chosen)
            // Or choosing the same file, once corrected, would be no change.
            target.value = ''
          }}
        />
      </label>
      {working && (
        <label className="import-progress">
          {progress ? progressText(progress) : 'Leyendo el archivo…'}
          <progress value={progress?.done} max={progress?.total} />
        </label>
      )}
      {error && (
        <p role="alert" className="notice notice--bad">
          {error}
        </p>
      )}
      {report && (
        <Panel title={report.applied ? 'Resultado' : 'Vista previa'}>
          <ReportView report={report}>
            {!report.applied && (report.conflictCount > 0 || file?.overwrite) && (
              <Tick
                label="Sustituir también lo que se ha cambiado en la tienda"
                checked={file?.overwrite ?? false}
                disabled={working}
                onChange={(checked) => void setOverwrite(checked)}
              />
            )}
            <div className="spread">
              <p role="status" className={report.applied ? 'notice notice--good' : undefined}>
                {conclusion(report)}
              </p>
              {toImport > 0 && (
                <Button look="primary" disabled={working} onClick={() => void apply()}>
                  Importar {formatNumber(toImport)} {toImport === 1 ? 'fila' : 'filas'}
                </Button>
              )}
              {report.applied && (
                <a className="tab-link" href={kind === 'codes' ? '/admin/ajustes/codigos' : `/admin/${slug}`}>
                  Ver {title.toLowerCase()}
                </a>
              )}
            </div>
          </ReportView>
        </Panel>
      )}
    </>
  )
}
