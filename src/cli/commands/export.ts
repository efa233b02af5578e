import { counted } from '@/domain/text'
import { EXPORT_KINDS } from '@/features/spreadsheets/kinds'
import { exportSpreadsheet } from '@/features/spreadsheets/use-cases/export-records'
import { contentOf } from '@/platform/spreadsheet/write-spreadsheet'

import type { Command } from '../command'
import { writePrivately, writeToOutput } from '../files'
import { typedPath } from '../typed-path'

export const exportCommand: Command = {
  usage: {
    'export TIPO [ARCHIVO]': `Exporta ${EXPORT_KINDS.join('|')} a un .csv o .xlsx; sin ARCHIVO, CSV por la salida estándar`,
  },
  whileRunning: 'Con la tienda en marcha, exporta desde «Importar y exportar», en /admin/ajustes/importar.',
  parse([typedKind, typedFile, ...rest]) {
    const kind = EXPORT_KINDS.find((each) => each === typedKind)
    if (!kind || typedFile?.startsWith('-') || rest.length > 0) return undefined
    return async (req) => {
      const sheet = await exportSpreadsheet(req, kind)
      const content = await contentOf(sheet, /\.xlsx$/i.test(typedFile ?? '') ? 'xlsx' : 'csv')
      if (!typedFile) return writeToOutput(content).then(() => undefined)
      const file = typedPath(typedFile)
      await writePrivately(file, content)
      return `${counted(sheet.rowCount, 'fila', 'filas')} en ${file}`
    }
  },
}
