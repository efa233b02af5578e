import { refusalsFrom } from '@/domain/refusal'

const MB = 1024 * 1024

export const FILE_LIMITS = {
  bytes: 10 * MB,
  rows: 25_000,
  /** Three times a full file of the widest kind. */
  unpackedBytes: 64 * MB,
  /** How far down a sheet may reach, with its empty rows. */
  lastRow: 100_000,
  /** Excel's own. */
  lastColumn: 16_384,
  /** The rectangles that hold a workbook's values, added up. */
  cells: 5_000_000,
  /** For the process that reads a workbook. */
  memoryBytes: 384 * MB,
  milliseconds: 60_000,
  /** How many rows with something in them are searched for the headers. */
  headerDepth: 50,
}

const SAVE_AGAIN = 'Ábrelo con tu hoja de cálculo y guárdalo como XLSX o CSV'
const COPY_TABLE = 'Copia solo la tabla a un libro nuevo, o guárdala como CSV'

export const GARBLED =
  'Los acentos o las eñes están estropeados. Guarda el archivo original como XLSX o «CSV UTF-8»; si también se ven mal allí, corrígelos'

export const fileRefusal = refusalsFrom({
  too_large: { text: 'El archivo es demasiado grande: el límite es de 10 MB. Divídelo en varios' },
  too_many_rows: { text: 'El archivo tiene demasiadas filas: el límite es de 25.000. Divídelo en varios' },
  too_large_unpacked: {
    text: `El libro es demasiado grande: descomprimido pasa del límite de 64 MB. ${COPY_TABLE}`,
  },
  too_sparse: { text: `La hoja es demasiado grande: tiene celdas muy lejos de la tabla. ${COPY_TABLE}` },
  too_heavy: { text: `El libro es demasiado grande para leerlo de una vez. ${COPY_TABLE}` },
  empty: {
    text: `El archivo está vacío, o no se pueden leer sus celdas. Si tiene datos, guárdalo de nuevo como XLSX o CSV`,
  },
  password: { text: `El archivo tiene contraseña o no es un libro. ${SAVE_AGAIN}, sin contraseña` },
  broken_workbook: { text: `El archivo está dañado o no es un libro que se pueda leer. ${SAVE_AGAIN}` },
  not_a_sheet: { text: `El archivo no es un CSV ni un libro XLSX, XLS u ODS. ${SAVE_AGAIN}` },
  grouped_rows: {
    text: 'El libro tiene filas agrupadas, o repetidas al imprimir, y en un ODS no se pueden leer. Guárdalo como XLSX',
  },
  garbled: { text: GARBLED },
})
