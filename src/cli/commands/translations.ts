import { counted } from '@/domain/text'
import { reviewSheet } from '@/features/translations/queries/review-sheet'
import { contentOf } from '@/platform/spreadsheet/write-spreadsheet'

import type { Command } from '../command'
import { writePrivately } from '../files'
import { typedPath } from '../typed-path'

export const translations: Command = {
  usage: {
    'translations ARCHIVO':
      'Escribe en un .xlsx o .csv los textos fijos en castellano y en euskera, para revisarlos',
  },
  parse([typedFile, ...rest]) {
    if (!typedFile || typedFile.startsWith('-') || rest.length > 0) return undefined
    return async (req) => {
      const sheet = reviewSheet(req)
      const file = typedPath(typedFile)
      await writePrivately(file, await contentOf(sheet, /\.xlsx$/i.test(typedFile) ? 'xlsx' : 'csv'))
      return `${counted(sheet.rows.length - 1, 'texto', 'textos')} en ${file}`
    }
  },
}
