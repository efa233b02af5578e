import { Refusal } from '@/domain/refusal'
import { IMPORT_KINDS } from '@/features/spreadsheets/kinds'
import { type Progress, progressText } from '@/features/spreadsheets/report'
import { importRecords } from '@/features/spreadsheets/use-cases/import-records'
import { reportText } from '@/features/spreadsheets/use-cases/report-text'
import { FILE_LIMITS, fileRefusal } from '@/platform/spreadsheet/read/limits'

import type { Command } from '../command'
import { readUpTo } from '../files'
import { typedPath } from '../typed-path'

const DRY_RUN = '--dry-run'
const OVERWRITE = '--overwrite'
const LONG_FILE_ROWS = 2_000

function tell(progress: Progress): void {
  if (progress.total > LONG_FILE_ROWS) console.error(progressText(progress))
}

export const importCommand: Command = {
  usage: {
    [`import TIPO ARCHIVO [${DRY_RUN}]`]: `Importa ${IMPORT_KINDS.join('|')} de un CSV o un libro, todo o nada; con ${DRY_RUN}, solo dice qué haría`,
    [`import TIPO ARCHIVO ${OVERWRITE}`]: 'Lo mismo, sustituyendo también lo que se ha cambiado en la tienda',
  },
  whileRunning: 'Con la tienda en marcha, importa desde «Importar y exportar», en /admin/ajustes/importar.',
  async parse(args) {
    const [typedKind, file, ...rest] = args.filter((arg) => arg !== DRY_RUN && arg !== OVERWRITE)
    const kind = IMPORT_KINDS.find((each) => each === typedKind)
    if (!kind || !file || rest.length > 0) return undefined
    const bytes = await readUpTo(typedPath(file), FILE_LIMITS.bytes)
    if (bytes.length > FILE_LIMITS.bytes) throw fileRefusal('too_large')
    // npm keeps the flag for itself when the `--` before it is forgotten, and says so only here.
    const apply = !args.includes(DRY_RUN) && process.env.npm_config_dry_run !== 'true'
    const overwrite = args.includes(OVERWRITE)

    return async (req) => {
      const report = await importRecords(req, {
        kind,
        bytes,
        now: new Date(),
        apply,
        overwrite,
        onProgress: tell,
      })
      if (report.problemCount > 0) throw new Refusal('import_problems', reportText(report))
      const hint = report.conflictCount > 0 && !overwrite
      return (
        reportText(report) +
        (hint ? `\nPara sustituir lo que se ha cambiado en la tienda, añade ${OVERWRITE}.` : '')
      )
    }
  },
}
