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
  /** How many rows with something in them are searched for the headers. */
  headerDepth: 50,
}

const SAVE_AGAIN = 'Ábrelo con tu hoja de cálculo y guárdalo como XLSX o CSV'

export const fileRefusal = refusalsFrom({
  too_large: { text: 'El archivo es demasiado grande: el límite es de 10 MB. Divídelo en varios' },
  too_many_rows: { text: 'El archivo tiene demasiadas filas: el límite es de 25.000. Divídelo en varios' },
  too_large_unpacked: {
    text: 'El libro es demasiado grande: descomprimido pasa del límite de 64 MB. Copia solo la tabla a un libro nuevo, o guárdala como CSV',
  },
  too_sparse: {
    text: 'La hoja es demasiado grande: tiene celdas muy lejos de la tabla. Copia solo la tabla a un libro nuevo',
  },
  empty: { text: 'El archivo está vacío' },
  old_workbook: { text: `Es un libro XLS antiguo o protegido con contraseña. ${SAVE_AGAIN}, sin contraseña` },
  broken_workbook: { text: `El archivo está dañado o no es un libro XLSX. ${SAVE_AGAIN}` },
  not_a_sheet: { text: `El archivo no es un CSV ni un XLSX. ${SAVE_AGAIN}` },
  mixed_encodings: {
    text: `El archivo mezcla dos codificaciones, y se estropearían los acentos. ${SAVE_AGAIN}`,
  },
})
