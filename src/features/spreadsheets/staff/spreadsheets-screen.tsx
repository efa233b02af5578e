import './styles.css'

import type { ReactNode } from 'react'

import { SPREADSHEET_FORMATS } from '@/platform/spreadsheet/write-spreadsheet'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { Tabs } from '@/ui/admin/tabs'
import { firstValue, type SearchParams } from '@/ui/search-params'

import {
  downloadPath,
  EXPORT_KINDS,
  type ExportKind,
  IMPORT_KINDS,
  type ImportKind,
  importScreenPath,
  KIND_NAMES,
} from '../kinds'
import { IMPORTERS } from '../use-cases/registry'
import { DownloadLink } from './download-link'
import { ImportForm } from './import-form'

const ADVICE: Record<ImportKind, string> = {
  codes: 'El porcentaje puede venir como 35 % o como 0,35. Cambiar un código no altera ninguna valoración.',
  clients:
    'A cada cliente se le reconoce por su código, por su email o por su nombre y teléfono. No se envía ningún email.',
  valuations:
    'Importa antes los clientes: la columna Cliente lleva su código, su email o su nombre. Los números, las fechas y los importes se guardan tal cual, sin líneas.',
}

function Downloads({
  kind,
  what,
  name,
}: {
  kind: ExportKind
  what: 'export' | 'template'
  name: string
}): ReactNode {
  return (
    <li className="spread">
      {name}
      <div className="button-row">
        {SPREADSHEET_FORMATS.map((format) => (
          <DownloadLink
            key={format}
            href={downloadPath(kind, what, format)}
            label={`${name} en ${format.toUpperCase()}`}
          >
            {format.toUpperCase()}
          </DownloadLink>
        ))}
      </div>
    </li>
  )
}

function ColumnsPanel({ kind }: { kind: ImportKind }): ReactNode {
  const columns = Object.values(IMPORTERS[kind].columns)
  const titles = (required: boolean): string =>
    columns.flatMap((column) => (Boolean(column.required) === required ? column.title : [])).join(', ')
  return (
    <Panel title="Qué debe traer el archivo">
      <p>
        <strong>Columnas obligatorias:</strong> {titles(true)}.
      </p>
      {titles(false) && (
        <p>
          <strong>Opcionales:</strong> {titles(false)}.
        </p>
      )}
      <p>{ADVICE[kind]}</p>
      <p className="muted">
        El orden, las mayúsculas y los acentos dan igual. Una celda vacía no borra lo que ya está guardado.
      </p>
      <ul className="plain-list downloads">
        <Downloads kind={kind} what="template" name="Plantilla" />
      </ul>
    </Panel>
  )
}

export function SpreadsheetsScreen({ searchParams }: { searchParams: SearchParams }): ReactNode {
  const kind = IMPORT_KINDS.find((each) => KIND_NAMES[each].slug === firstValue(searchParams.tipo)) ?? 'codes'
  return (
    <>
      <PageHeader title="Importar y exportar">
        Trae tus hojas de cálculo. Antes de guardar nada verás qué va a cambiar.
      </PageHeader>
      <Tabs
        label="Qué importar"
        tabs={IMPORT_KINDS.map((each) => ({
          href: importScreenPath(each),
          name: KIND_NAMES[each].title,
          current: each === kind,
        }))}
      />
      <ImportForm key={kind} kind={kind} />
      <div className="columns">
        <ColumnsPanel kind={kind} />
        <Panel title="Exportar">
          <ul className="plain-list downloads">
            {EXPORT_KINDS.map((each) => (
              <Downloads key={each} kind={each} what="export" name={KIND_NAMES[each].title} />
            ))}
          </ul>
          <p className="muted">Para Excel, mejor XLSX: conserva el cero de los códigos postales.</p>
        </Panel>
      </div>
    </>
  )
}
